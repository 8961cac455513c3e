/* A deck's journal as a whole: listing it, restoring it from a file, and taking an entry out of it.
 */
#include "core/deck_access.h"
#include "deck/names.h"
#include "store/lessons.h"
#include "store/sql/sql.h"
#include "json/values.h"

#include <string.h>

hunch_status lessons_visit(store *db, int64_t deck, lesson_visitor *visit, void *context,
                           hunch_error *error)
{
    sql_rows *rows = sql_scan(db,
                              "SELECT game, player, given_at, answers, approved, status FROM lesson"
                              " WHERE deck = ?1 ORDER BY id",
                              VALUES(NUMBER(deck)));
    while (sql_next(db, rows)) {
        json_t *listed, *answers = lesson_parse(db, sql_text(rows, 3));
        TRY(pack(&listed, error, "{s:s, s:s, s:I, s:s, s:o, s:o*}", "game", sql_text(rows, 0),
                 "player", sql_text(rows, 1), "given_at", (json_int_t)sql_number(rows, 2), "status",
                 sql_text(rows, 5), "answers", answers, "approved",
                 sql_number(rows, 4) ? json_true() : NULL));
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
                    is_thing ? "a thing needs its \"key\", \"name\" and \"answers\""
                             : "an answer needs its \"key\", \"text\" and \"answer\"");
    hunch_deck *scratch;
    TRY(hunch_deck_new(&scratch, error));
    const hunch_status status = is_thing ? deck_add_thing(scratch, &thing, error)
                                         : deck_add_question(scratch, thing.key, text, error);
    hunch_deck_free(scratch);
    return status;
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
                    json_object_get(listed, "answers"),
                    .is_approved = field_flag(listed, "approved"),
                    .status = status};
}

hunch_status lessons_restore(store *db, const char *deck, const json_t *listed, hunch_error *error)
{
    enum { LONGEST_GAME = 200 };
    lesson given = lesson_of(deck, listed);
    if (!*given.game || strlen(given.game) > LONGEST_GAME || json_array_size(given.answers) == 0)
        return FAIL(error, HUNCH_INVALID, "it needs its \"game\" and its \"answers\"");
    if (given.status > LESSON_WITHDRAWN)
        return FAIL(error, HUNCH_INVALID, "its \"status\" must be pending, live or withdrawn");
    size_t index, inner;
    json_t *thing, *answer;
    json_array_foreach (given.answers, index, thing) {
        TRY(check_entry(thing, true, error));
        json_array_foreach (json_object_get(thing, "answers"), inner, answer)
            TRY(check_entry(answer, false, error));
    }
    return lessons_set(db, &given, error);
}

/* A lesson about a removed thing stays for the question that it brought, and for what it said of
 * another thing. If it has neither, it is left empty. */
static hunch_status take_out_subject(json_t *things, hunch_error *error)
{
    json_t *subject = json_array_get(things, 0), *answers = json_object_get(subject, "answers");
    for (size_t i = json_array_size(answers); i-- > 0;) {
        if (field_flag(json_array_get(answers, i), "taught"))
            TRY(pack_merge(json_array_get(answers, i), error, "{s:s}", "answer", "unknown"));
        else
            json_array_remove(answers, i);
    }
    TRY(pack_merge(subject, error, "{s:b}", "taught", false));
    if (json_array_size(answers) == 0 && json_array_size(things) == 1)
        json_array_clear(things);
    return HUNCH_OK;
}

/* Sets `changed` if it took anything out. */
static hunch_status take_out(json_t *things, bool *changed, const hunch_deck *deck, size_t thing,
                             size_t question, hunch_error *error)
{
    for (size_t i = json_array_size(things), found; i-- > 0;) {
        json_t *entry = json_array_get(things, i), *answers = json_object_get(entry, "answers");
        for (size_t j = json_array_size(answers); question != HUNCH_NONE && j-- > 0;) {
            const json_t *answer = json_array_get(answers, j);
            TRY(deck_match_question(&found, deck, field_text(answer, "key"),
                                    field_text(answer, "text"), error));
            *changed |= found == question && json_array_remove(answers, j) == 0;
        }
        TRY(deck_match_thing(&found, deck, field_text(entry, "key"), field_text(entry, "name"),
                             error));
        if (thing == HUNCH_NONE || found != thing)
            continue;
        *changed = true;
        if (i == 0)
            TRY(take_out_subject(things, error));
        else
            json_array_remove(things, i);
    }
    return HUNCH_OK;
}

static hunch_status collect(void *all, json_t *listed, hunch_error *error)
{
    return json_array_append(all, listed) ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status forget_in(json_t *all, store *db, const char *name, const hunch_deck *deck,
                              size_t thing, size_t question, hunch_error *error)
{
    deck_row stored;
    size_t index;
    json_t *listed;
    TRY(decks_find(&stored, db, name, error));
    TRY(lessons_visit(db, stored.id, collect, all, error));
    json_array_foreach (all, index, listed) {
        bool changed = false;
        lesson given = lesson_of(name, listed);
        TRY(take_out(json_object_get(listed, "answers"), &changed, deck, thing, question, error));
        given.answers = json_array_size(given.answers) ? given.answers : NULL;
        /* Nothing replaces a withdrawn lesson, so for this moment it is a pending one. */
        if (changed && given.status == LESSON_WITHDRAWN)
            sql_run(db, "UPDATE lesson SET status = 'pending' WHERE deck = ?1 AND game = ?2",
                    VALUES(NUMBER(stored.id), TEXT(given.game)));
        if (changed)
            TRY(lessons_set(db, &given, error));
    }
    return HUNCH_OK;
}

hunch_status lessons_forget(store *db, const char *name, const hunch_deck *deck, size_t thing,
                            size_t question, hunch_error *error)
{
    json_t *all;
    TRY(pack(&all, error, "[]"));
    const hunch_status status = forget_in(all, db, name, deck, thing, question, error);
    json_decref(all);
    return status;
}
