/* A deck's journal as a whole: listing it, restoring it from a file, and taking an entry out of it.
 */
#include "core/deck_access.h"
#include "core/lesson_json.h"
#include "core/lessons.h"
#include "deck/names.h"
#include "json/values.h"

#include <stdlib.h>
#include <string.h>

hunch_status lessons_visit(store *db, int64_t deck, lesson_visitor *visit, void *context,
                           hunch_error *error)
{
    lesson_cursor *rows = lesson_rows_scan(db, deck);
    for (lesson_row row; lesson_rows_next(&row, db, rows);) {
        json_t *listed;
        parsed_lesson parsed;
        TRY(lesson_read(&parsed, db, row.answers, error));
        const hunch_status packed = pack(
            &listed, error, "{s:s, s:s, s:I, s:s, s:O, s:o*, s:s*, s:o*}", "game", row.game,
            "player", row.player, "given_at", (json_int_t)row.given_at, "status",
            LESSON_STATUSES[row.status], "answers", parsed.source, "approved",
            row.is_approved ? json_true() : NULL, "origin", *row.origin ? row.origin : NULL, "won",
            row.outcome == OUTCOME_UNNOTED ? NULL : json_boolean(row.outcome == OUTCOME_GUESSED));
        lesson_free(&parsed);
        TRY(packed);
        const hunch_status status = visit(context, listed, error);
        json_decref(listed);
        TRY(status);
    }
    return HUNCH_OK;
}

/* Whatever a lesson names must be fit to join a deck, or the deck could not be loaded again. */
static hunch_status check_entry(json_t *entry, bool is_thing, hunch_error *error)
{
    deck_thing thing = {0};
    const char *text = NULL, *word = NULL;
    hunch_answer answer;
    if (is_thing ? json_unpack(entry, "{s:s, s:s, s?s}", "key", &thing.key, "name", &thing.name,
                               "article", &thing.article) ||
                       !json_is_array(json_object_get(entry, "answers"))
                 : json_unpack(entry, "{s:s, s:s, s:s}", "key", &thing.key, "text", &text, "answer",
                               &word) ||
                       !answer_from_word(&answer, word))
        return FAIL(error, HUNCH_INVALID,
                    is_thing
                        ? TRANSLATABLE("a thing needs its \"key\", \"name\" and \"answers\"")
                        : TRANSLATABLE("an answer needs its \"key\", \"text\" and \"answer\""));
    hunch_deck *scratch;
    TRY(hunch_deck_new(&scratch, error));
    const hunch_status status = is_thing ? deck_add_thing(scratch, &thing, error)
                                         : deck_add_question(scratch, thing.key, text, error);
    hunch_deck_free(scratch);
    return status;
}

static lesson_outcome outcome_of(const json_t *won)
{
    if (!json_is_boolean(won))
        return OUTCOME_UNNOTED;
    return json_is_true(won) ? OUTCOME_GUESSED : OUTCOME_MISSED;
}

static lesson lesson_of(const char *deck, const json_t *listed)
{
    /* A file of version 1.0.0 has only live lessons, and does not say so. */
    lesson_status status = LESSON_LIVE;
    while (json_object_get(listed, "status") && status <= LESSON_WITHDRAWN &&
           !field_is(listed, "status", LESSON_STATUSES[status]))
        status++;
    return (lesson){deck,
                    field_text(listed, "game"),
                    field_text(listed, "player"),
                    field_number(listed, "given_at"),
                    .is_approved = field_flag(listed, "approved"),
                    .status = status,
                    .origin = field_text(listed, "origin"),
                    .outcome = outcome_of(json_object_get(listed, "won"))};
}

hunch_status lessons_restore(store *db, const char *deck, const json_t *listed, hunch_error *error)
{
    enum { LONGEST_GAME = 200 };
    lesson given = lesson_of(deck, listed);
    const json_t *answers = json_object_get(listed, "answers");
    if (!*given.game || strlen(given.game) > LONGEST_GAME || json_array_size(answers) == 0)
        return FAIL(error, HUNCH_INVALID, "it needs its \"game\" and its \"answers\"");
    if (given.status > LESSON_WITHDRAWN)
        return FAIL(error, HUNCH_INVALID, "its \"status\" must be pending, live or withdrawn");
    size_t index, inner;
    json_t *thing, *answer;
    json_array_foreach (answers, index, thing) {
        TRY(check_entry(thing, true, error));
        json_array_foreach (json_object_get(thing, "answers"), inner, answer)
            TRY(check_entry(answer, false, error));
    }
    parsed_lesson parsed;
    TRY(lesson_from_json(&parsed, answers, error));
    given.said = parsed.said;
    const hunch_status status = lessons_set(db, &given, error);
    lesson_free(&parsed);
    return status;
}

static void drop_answer(lesson_thing *thing, size_t at)
{
    thing->answer_count--;
    memmove(thing->answers + at, thing->answers + at + 1,
            (thing->answer_count - at) * sizeof *thing->answers);
}

static void drop_thing(game_lesson *said, size_t at)
{
    free(said->things[at].answers);
    said->thing_count--;
    memmove(said->things + at, said->things + at + 1,
            (said->thing_count - at) * sizeof *said->things);
}

/* A lesson about a removed thing stays for the question that it brought, and for what it said of
 * another thing. If it has neither, it is left empty. */
static void take_out_subject(game_lesson *said)
{
    lesson_thing *subject = said->things;
    for (size_t i = subject->answer_count; i-- > 0;) {
        if (subject->answers[i].is_taught)
            subject->answers[i].answer = HUNCH_UNKNOWN;
        else
            drop_answer(subject, i);
    }
    subject->is_taught = false;
    subject->keeping = KEEPS_IF_TAUGHT;
    if (subject->answer_count == 0 && said->thing_count == 1)
        drop_thing(said, 0);
}

/* Sets `changed` if it took anything out. */
static hunch_status take_out(game_lesson *said, bool *changed, const hunch_deck *deck, size_t thing,
                             size_t question, hunch_error *error)
{
    for (size_t i = said->thing_count, found; i-- > 0;) {
        lesson_thing *entry = &said->things[i];
        for (size_t j = entry->answer_count; question != HUNCH_NONE && j-- > 0;) {
            TRY(deck_match_question(&found, deck, entry->answers[j].key, entry->answers[j].text,
                                    error));
            *changed |= found == question;
            if (found == question)
                drop_answer(entry, j);
        }
        TRY(deck_match_thing(&found, deck, entry->key, entry->name, error));
        if (thing == HUNCH_NONE || found != thing)
            continue;
        *changed = true;
        if (i == 0)
            take_out_subject(said);
        else
            drop_thing(said, i);
    }
    return HUNCH_OK;
}

static hunch_status rewrite(store *db, int64_t deck, lesson given, const game_lesson *said,
                            hunch_error *error)
{
    given.said = *said;
    /* Nothing replaces a withdrawn lesson, so for this moment it is a pending one. */
    if (given.status == LESSON_WITHDRAWN)
        lesson_row_set_pending(db, deck, given.game);
    return lessons_set(db, &given, error);
}

/* A thing or a question of a deck. The other is HUNCH_NONE. */
typedef struct forgotten {
    const hunch_deck *deck;
    size_t thing, question;
} forgotten;

/* Only the games' names are kept, since nothing may be written during a scan. */
static hunch_status find_games(map *games, store *db, int64_t deck, forgotten entry,
                               hunch_error *error)
{
    lesson_cursor *rows = lesson_rows_scan(db, deck);
    for (lesson_row row; lesson_rows_next(&row, db, rows);) {
        bool names_it = false;
        parsed_lesson parsed;
        TRY(lesson_read(&parsed, db, row.answers, error));
        const hunch_status status =
            take_out(&parsed.said, &names_it, entry.deck, entry.thing, entry.question, error);
        lesson_free(&parsed);
        TRY(status);
        if (names_it && !map_set(games, row.game, 0))
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

static hunch_status forget_in_game(store *db, int64_t deck, const char *name, const char *game,
                                   forgotten entry, hunch_error *error)
{
    lesson_row row;
    parsed_lesson parsed;
    if (!lesson_row_find(&row, db, deck, game))
        return HUNCH_OK;
    /* The row keeps its player and its time. */
    const lesson given = {name,
                          game,
                          "",
                          .is_approved = row.is_approved,
                          .status = row.status,
                          .outcome = row.outcome};
    TRY(lesson_read(&parsed, db, row.answers, error));
    hunch_status status =
        take_out(&parsed.said, &(bool){false}, entry.deck, entry.thing, entry.question, error);
    if (status == HUNCH_OK)
        status = rewrite(db, deck, given, &parsed.said, error);
    lesson_free(&parsed);
    return status;
}

hunch_status lessons_forget(store *db, const char *name, const hunch_deck *deck, size_t thing,
                            size_t question, hunch_error *error)
{
    const forgotten entry = {deck, thing, question};
    deck_row stored;
    TRY(decks_find(&stored, db, name, error));
    map games = {0};
    hunch_status status = find_games(&games, db, stored.id, entry, error);
    const char *game;
    for (const struct map_entry *each = NULL;
         status == HUNCH_OK && (each = map_next(&games, each, &game, &(size_t){0}));)
        status = forget_in_game(db, stored.id, name, game, entry, error);
    map_free(&games);
    return status;
}
