#include "core/sums.h"

#include "core/digest.h"
#include "core/lesson_json.h"
#include "store/sums.h"

static thing_change spelling_of(const lesson_thing *thing, const char *key)
{
    return (thing_change){key, thing->name, thing->kind_of ? thing->kind_of : "", thing->article};
}

/* The sums are read back only when a lesson is taken out, since that costs more than the write. */
static void fold_answer(folding *fold, int64_t lesson, const lesson_answer *entry, int sign)
{
    key_room room;
    const int64_t deck = fold->deck.id;
    const char *question = digest_key(&room, entry->key);
    const bool keeps = lesson_keeps(entry->keeping, entry->is_taught);
    sum_row_add_question(fold->db, deck, fold->deck.revision + 1,
                         &(question_change){question, entry->text, sign * keeps, lesson});
    if (keeps && sign < 0)
        fold->needs_reload |= !sum_row_is_question_taught(fold->db, deck, question, NULL);
}

static void fold_thing(folding *fold, int64_t lesson, const lesson_thing *thing, int sign)
{
    key_room room;
    thing_change change = spelling_of(thing, digest_key(&room, thing->key));
    const bool keeps = lesson_keeps(thing->keeping, thing->is_taught);
    change.taught = sign * keeps;
    change.lesson = lesson;
    sum_row_add_thing(fold->db, fold->deck.id, fold->deck.revision + 1, &change);
    if (keeps && sign < 0) {
        const bool stays = sum_row_is_thing_taught(fold->db, fold->deck.id, change.key, NULL);
        fold->needs_reload |= !stays;
        fold->may_rest_on_wins |= stays;
    }
    fold->may_rest_on_wins |= thing->keeping == KEEPS_ANYWAY;
    for (size_t i = 0; i < thing->answer_count; i++)
        fold_answer(fold, lesson, &thing->answers[i], sign);
}

static bool brings_anything(const folding *fold, const game_lesson *said)
{
    key_room room;
    const lesson_thing *subject = said->things;
    return sums_lack(fold->db, fold->deck.id, said, false) ||
           (said->thing_count > 0 && subject->keeping == KEEPS_ANYWAY &&
            !sum_row_is_thing_taught(fold->db, fold->deck.id, digest_key(&room, subject->key),
                                     NULL));
}

void sums_fold(folding *fold, int64_t lesson, const game_lesson *said, int sign)
{
    fold->has_changed = true;
    if (sign > 0 && brings_anything(fold, said))
        deck_size_void(fold->db, fold->deck.id, fold->deck.revision + 1);
    for (size_t i = 0; i < said->thing_count; i++)
        fold_thing(fold, lesson, &said->things[i], sign);
}

hunch_status sums_digest(folding *fold, int64_t lesson, const game_lesson *said, hunch_error *error)
{
    buffer bytes = {0};
    if (said)
        digest_write(&bytes, said);
    const hunch_status status = bytes.failed ? FAIL_MEMORY(error) : HUNCH_OK;
    digest_row_put(fold->db, fold->deck.id, lesson, fold->deck.revision + 1, &bytes);
    buffer_free(&bytes);
    return status;
}

hunch_status sums_fold_stored(folding *fold, const lesson_row *row, int sign, hunch_error *error)
{
    parsed_lesson parsed;
    TRY(lesson_read(&parsed, fold->db, row->answers, error));
    sums_fold(fold, row->id, &parsed.said, sign);
    const hunch_status status = sums_digest(fold, row->id, sign > 0 ? &parsed.said : NULL, error);
    lesson_free(&parsed);
    return status;
}

bool sums_lack(store *db, int64_t deck, const game_lesson *said, bool to_the_letter)
{
    key_room room;
    for (size_t i = 0; i < said->thing_count; i++) {
        const lesson_thing *thing = &said->things[i];
        if (thing->is_taught && !sum_row_is_thing_taught(db, deck, digest_key(&room, thing->key),
                                                         to_the_letter ? thing->name : NULL))
            return true;
        for (size_t j = 0; j < thing->answer_count; j++) {
            const lesson_answer *entry = &thing->answers[j];
            if (entry->is_taught &&
                !sum_row_is_question_taught(db, deck, digest_key(&room, entry->key),
                                            to_the_letter ? entry->text : NULL))
                return true;
        }
    }
    return false;
}

/* The maps hold the keys that have their spelling already. False if there is no memory. */
static bool respell_lesson(folding *fold, map *things, map *questions, const game_lesson *said)
{
    key_room room;
    for (size_t i = 0; i < said->thing_count; i++) {
        const lesson_thing *thing = &said->things[i];
        const thing_change spelt = spelling_of(thing, digest_key(&room, thing->key));
        if (lesson_keeps(thing->keeping, thing->is_taught) &&
            map_get(things, spelt.key) == HUNCH_NONE) {
            fold->needs_reload |= sum_row_spell_thing(fold->db, fold->deck.id, &spelt);
            if (!map_set(things, spelt.key, 0))
                return false;
        }
        for (size_t j = 0; j < thing->answer_count; j++) {
            const lesson_answer *entry = &thing->answers[j];
            const char *key = digest_key(&room, entry->key);
            if (!lesson_keeps(entry->keeping, entry->is_taught) ||
                map_get(questions, key) != HUNCH_NONE)
                continue;
            fold->needs_reload |= sum_row_spell_question(fold->db, fold->deck.id, key, entry->text);
            if (!map_set(questions, key, 0))
                return false;
        }
    }
    return true;
}

static hunch_status respell_rows(folding *fold, map *things, map *questions, lesson_cursor *rows,
                                 hunch_error *error)
{
    for (lesson_row row; lesson_rows_next(&row, fold->db, rows);) {
        parsed_lesson parsed;
        TRY(lesson_read(&parsed, fold->db, row.answers, error));
        const bool has_room = respell_lesson(fold, things, questions, &parsed.said);
        lesson_free(&parsed);
        if (!has_room)
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

hunch_status sums_respell(folding *fold, hunch_error *error)
{
    map things = {0}, questions = {0};
    hunch_status status =
        respell_rows(fold, &things, &questions, lesson_rows_typed(fold->db, fold->deck.id), error);
    if (status == HUNCH_OK && fold->may_rest_on_wins)
        status = respell_rows(fold, &things, &questions,
                              lesson_rows_keeping_wins(fold->db, fold->deck.id), error);
    map_free(&things);
    map_free(&questions);
    return status;
}

void sums_finish(const folding *fold)
{
    const int64_t revision = fold->deck.revision + 1;
    if (fold->has_changed)
        sum_rows_mark(fold->db, fold->deck.id, revision,
                      fold->needs_reload ? revision : fold->deck.reload_revision);
}
