#include "core/knowledge_lessons.h"

#include "base/memory.h"
#include "core/digest.h"
#include "deck/names.h"
#include "store/deck_sums.h"
#include "store/lessons.h"

#include <stdlib.h>
#include <string.h>

static bool has_room(const hunch_deck *deck, size_t things, size_t questions)
{
    return deck_check_size(deck->thing_count + things, deck->question_count + questions, NULL) ==
           HUNCH_OK;
}

/* Call it before the deck gains a thing or a question, since forks may hold it too. */
static hunch_status own_deck(knowledge *known, hunch_error *error)
{
    if (!known->shared_deck)
        return HUNCH_OK;
    TRY(shared_deck_own(&known->shared_deck, error));
    known->guesser->deck = known->deck = known->shared_deck->deck;
    return HUNCH_OK;
}

/* A newer built-in deck may have "banana" or "mum" where a player once taught "bananas" or "my
 * mum", and those merge, even once it is edited. In a deck of the user's own, things that were
 * apart stay apart. */
static hunch_status find_lesson_thing(size_t *out, knowledge *known, const deck_thing *named,
                                      hunch_error *error)
{
    TRY(deck_match_thing(out, known->deck, named->key, named->name, error));
    if (*out != HUNCH_NONE || !known->deck->is_consensus)
        return HUNCH_OK;
    return match_old_name(out, &known->base_names, known->deck, known->base_things, named->name,
                          error);
}

/* Taught entries come first, since a lesson from an older base may match one by name. */
static hunch_status read_lesson_things(store *db, knowledge *known, int64_t since,
                                       hunch_error *error)
{
    deck_cursor *rows = deck_sums_things(db, known->deck_id, since);
    for (summed_thing row; deck_sums_next_thing(&row, db, rows);) {
        deck_thing named = {.key = row.key,
                            .name = row.name,
                            .article = row.article,
                            .kind_of = row.kind_of,
                            .is_taught = true};
        size_t thing;
        TRY(find_lesson_thing(&thing, known, &named, error));
        if (thing == HUNCH_NONE && row.is_taught && has_room(known->deck, 1, 0)) {
            thing = known->deck->thing_count;
            TRY(own_deck(known, error));
            TRY(deck_add_thing(known->deck, &named, error));
        }
        if (thing == HUNCH_NONE) {
            known->has_dormant = true;
            continue;
        }
        if (deck_thing_by_key(known->deck, named.key) != thing &&
            !map_set(&known->renamed_things, named.key, thing))
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

static hunch_status read_lesson_questions(store *db, knowledge *known, int64_t since,
                                          hunch_error *error)
{
    deck_cursor *rows = deck_sums_questions(db, known->deck_id, since);
    for (summed_question row; deck_sums_next_question(&row, db, rows);) {
        const char *key = row.key, *text = row.text;
        size_t question;
        TRY(deck_match_question(&question, known->deck, key, text, error));
        if (question == HUNCH_NONE && row.is_taught && has_room(known->deck, 0, 1)) {
            TRY(own_deck(known, error));
            TRY(deck_add_question(known->deck, key, text, error));
            known->deck->questions[known->deck->question_count - 1].is_taught = true;
        } else if (question == HUNCH_NONE) {
            known->has_dormant = true;
        } else if (deck_question_by_key(known->deck, key) != question &&
                   !map_set(&known->renamed_questions, key, question)) {
            return FAIL_MEMORY(error);
        }
    }
    return HUNCH_OK;
}

static size_t look_up(const map *keys, const map *renamed, const digest_entry *entry)
{
    const size_t index = map_get_part(keys, entry->key, entry->key_size);
    return index == HUNCH_NONE ? map_get_part(renamed, entry->key, entry->key_size) : index;
}

/* A guest's cookie costs nothing, so guests count by their networks. */
static const char *source_of(const digest_row *row)
{
    if (strcmp(row->player, OWNER_PLAYER) == 0)
        return NULL;
    return *row->origin ? row->origin : row->player;
}

typedef struct digest_reading {
    knowledge *known;
    given_answer *answers; /* room for one to each question */
} digest_reading;

static bool read_digest(const digest_row *row, byte_reader bytes, store *db, void *context)
{
    knowledge *known = ((digest_reading *)context)->known;
    given_answer *answers = ((digest_reading *)context)->answers;
    const hunch_deck *deck = known->deck;
    digest_entry entry;
    bool has_entry = digest_next(&entry, &bytes, db);
    ledger_remove(known->lessons, row->lesson);
    for (bool is_subject = true; has_entry; is_subject = false) {
        thing_report report = {
            row->lesson,    row->player,
            source_of(row), look_up(&deck->thing_keys, &known->renamed_things, &entry),
            is_subject,     answers};
        while ((has_entry = digest_next(&entry, &bytes, db)) && !entry.is_thing) {
            const size_t question =
                look_up(&deck->question_keys, &known->renamed_questions, &entry);
            if (question != HUNCH_NONE && report.answer_count < deck->question_count)
                answers[report.answer_count++] =
                    (given_answer){(uint16_t)question, (uint8_t)entry.answer};
        }
        if (report.thing != HUNCH_NONE && !ledger_add(known->lessons, &report))
            return false;
    }
    return true;
}

static hunch_status read_digests(store *db, knowledge *known, int64_t since, hunch_error *error)
{
    given_answer *answers = array_new(known->deck->question_count, sizeof *answers);
    if (!answers)
        return FAIL_MEMORY(error);
    const hunch_status status = digests_visit(db, known->deck_id, since, read_digest,
                                              &(digest_reading){known, answers}, error);
    free(answers);
    return status;
}

hunch_status knowledge_read_lessons(store *db, knowledge *known, hunch_error *error)
{
    const size_t entries = known->deck->thing_count + known->deck->question_count;
    /* A dormant entry may match one that has been taught since, though its own row is unchanged. */
    const bool had_dormant = known->has_dormant;
    const int64_t since = had_dormant ? 0 : known->revision;
    TRY(read_lesson_things(db, known, since, error));
    TRY(read_lesson_questions(db, known, since, error));
    if (known->form == KNOWLEDGE_CATALOGUE)
        return HUNCH_OK;
    const bool may_have_woken =
        had_dormant && known->deck->thing_count + known->deck->question_count > entries;
    return read_digests(db, known, may_have_woken ? 0 : known->revision, error);
}
