#include "store/lessons.h"

#include "core/deck_access.h"

#include "base/text.h"
#include "store/sql/sql.h"
#include "store/sums.h"
#include "json/values.h"

#include <stdlib.h>
#include <string.h>

const char *const LESSON_STATUSES[] = {
    [LESSON_LIVE] = "live", [LESSON_PENDING] = "pending", [LESSON_WITHDRAWN] = "withdrawn"};

/* Version 1.0.0 let the marks that reorder text into what players typed. */
static void tidy_field(json_t *entry, const char *name)
{
    char *tidied;
    if (text_tidy(&tidied, field_text(entry, name), name, NULL) == HUNCH_OK) {
        json_string_set(json_object_get(entry, name), tidied);
        free(tidied);
    }
}

json_t *lesson_parse(store *db, const char *answers)
{
    size_t index, inner;
    json_t *thing, *entry;
    json_t *parsed = json_loads(answers, 0, NULL);
    if (!parsed)
        store_damaged(db, "a lesson cannot be read");
    json_array_foreach (parsed, index, thing) {
        tidy_field(thing, "name");
        json_array_foreach (json_object_get(thing, "answers"), inner, entry)
            tidy_field(entry, "text");
    }
    return parsed;
}

int lesson_gather_typed(json_t *typed, const json_t *answers)
{
    size_t index, inner;
    const json_t *thing, *entry;
    int failed = 0;
    json_array_foreach (answers, index, thing) {
        if (field_flag(thing, "taught"))
            failed |= json_object_set(json_object_get(typed, "things"), field_text(thing, "key"),
                                      json_true());
        json_array_foreach (json_object_get(thing, "answers"), inner, entry)
            if (field_flag(entry, "taught"))
                failed |= json_object_set(json_object_get(typed, "questions"),
                                          field_text(entry, "key"), json_true());
    }
    return failed;
}

/* NULL if there is no memory. */
static json_t *typed_in(const json_t *answers)
{
    json_t *typed = json_pack("{s:{}, s:{}}", "things", "questions");
    if (lesson_gather_typed(typed, answers) == 0)
        return typed;
    json_decref(typed);
    return NULL;
}

/* An approval is of the words that the owner saw, so it ends if the game then teaches others. */
static hunch_status compare_typed(bool *has_typed, bool *is_same, const json_t *answers,
                                  const json_t *earlier, hunch_error *error)
{
    json_t *now = typed_in(answers), *before = typed_in(earlier);
    const hunch_status status = now && before ? HUNCH_OK : FAIL_MEMORY(error);
    *has_typed = json_object_size(json_object_get(now, "things")) > 0 ||
                 json_object_size(json_object_get(now, "questions")) > 0;
    *is_same = json_equal(now, before);
    json_decref(now);
    json_decref(before);
    return status;
}

static hunch_status list_approved(json_t *out, sql *db, const char *deck, const char *player,
                                  hunch_error *error)
{
    deck_row stored;
    TRY(decks_follow(&stored, db, deck, error));
    sql_rows *rows = sql_query(db,
                               "SELECT answers FROM lesson WHERE deck = ?1 AND has_typed = 1"
                               " AND status = 'live' AND (approved = 1 OR player IN (?2, ?3))",
                               VALUES(NUMBER(stored.id), TEXT(player), TEXT(OWNER_PLAYER)));
    int failed = 0;
    while (sql_next(db, rows)) {
        json_t *answers = lesson_parse(db, sql_text(rows, 0));
        failed |= lesson_gather_typed(out, answers);
        json_decref(answers);
    }
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status store_list_approved(json_t **out, store *db, const char *deck, const char *player,
                                 hunch_error *error)
{
    json_t *typed;
    TRY(pack(&typed, error, "{s:{}, s:{}}", "things", "questions"));
    store_begin(db, STORE_READ);
    return hand_over(out, typed,
                     store_end(db, list_approved(typed, db, deck, player, error), error));
}

static hunch_status replace_lesson(sql *db, lesson *given, const char *text, hunch_error *error)
{
    folding fold = {db};
    TRY(decks_follow(&fold.deck, db, given->deck, error));
    sql_rows *rows =
        sql_query(db, "SELECT status, answers, approved FROM lesson WHERE deck = ?1 AND game = ?2",
                  VALUES(NUMBER(fold.deck.id), TEXT(given->game)));
    const char *before = sql_next(db, rows) ? sql_text(rows, 0) : "";
    /* The owner may bring it back, and then must get what they saw. */
    if (strcmp(before, "withdrawn") == 0) {
        given->status = LESSON_WITHDRAWN;
        return HUNCH_OK;
    }
    json_t *earlier = strcmp(before, "live") == 0 ? lesson_parse(db, sql_text(rows, 1)) : NULL;
    bool has_typed, is_same;
    const hunch_status status = compare_typed(&has_typed, &is_same, given->answers, earlier, error);
    const bool is_approved = given->is_approved || (earlier && is_same && sql_number(rows, 2));
    /* A live lesson's spelling may become the deck's, so only one that is live may differ. */
    const bool waits = given->needs_review && sums_lack(db, fold.deck.id, given->answers, !earlier);
    given->status = waits ? LESSON_PENDING : given->status;

    /* Adding comes first, so that what both versions teach never seems to vanish. */
    if (text && given->status == LESSON_LIVE)
        sums_fold(&fold, given->answers, 1);
    if (earlier)
        sums_fold(&fold, earlier, -1);
    json_decref(earlier);
    sums_finish(&fold);

    if (text)
        sql_run(db,
                "INSERT INTO lesson (deck, game, player, given_at, status, answers, has_typed,"
                " approved) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (deck, game)"
                " DO UPDATE SET status = ?5, answers = ?6, has_typed = ?7, approved = ?8",
                VALUES(NUMBER(fold.deck.id), TEXT(given->game), TEXT(given->player),
                       NUMBER(given->given_at), TEXT(LESSON_STATUSES[given->status]), TEXT(text),
                       NUMBER(has_typed), NUMBER(is_approved)));
    else
        sql_run(db, "DELETE FROM lesson WHERE deck = ?1 AND game = ?2",
                VALUES(NUMBER(fold.deck.id), TEXT(given->game)));
    return status;
}

hunch_status lessons_set(store *db, lesson *given, hunch_error *error)
{
    buffer text = {0};
    if (given->answers)
        json_add_text(&text, given->answers, JSON_TEXT_TIGHT);
    const hunch_status status =
        text.failed ? FAIL_MEMORY(error) : replace_lesson(db, given, text.bytes, error);
    buffer_free(&text);
    return status;
}

hunch_status store_set_lesson(store *db, lesson *given, hunch_error *error)
{
    store_begin(db, STORE_WRITE);
    return store_end(db, lessons_set(db, given, error), error);
}
