#include "store/lessons.h"

#include "store/json.h"
#include "store/sql.h"
#include "store/sums.h"

#include <string.h>

const char *const LESSON_STATUSES[] = {
    [LESSON_LIVE] = "live", [LESSON_PENDING] = "pending", [LESSON_WITHDRAWN] = "withdrawn"};

json_t *lesson_parse(store *db, const char *answers)
{
    json_t *parsed = json_loads(answers, 0, NULL);
    if (!parsed)
        sql_damaged(db, "a lesson cannot be read");
    return parsed;
}

static hunch_status replace_lesson(sql *db, lesson *given, const char *text, hunch_error *error)
{
    folding fold = {db};
    TRY(decks_find(&fold.deck, db, given->deck, error));
    sql_rows *rows =
        sql_query(db, "SELECT status, answers FROM lesson WHERE deck = ?1 AND game = ?2",
                  VALUES(NUMBER(fold.deck.id), TEXT(given->game)));
    const char *before = sql_next(db, rows) ? sql_text(rows, 0) : "";
    /* The owner may bring it back, and then must get what they saw. */
    if (strcmp(before, "withdrawn") == 0) {
        given->status = LESSON_WITHDRAWN;
        return HUNCH_OK;
    }
    json_t *earlier = strcmp(before, "live") == 0 ? lesson_parse(db, sql_text(rows, 1)) : NULL;
    /* A live lesson's spelling may become the deck's, so only one that is live may differ. */
    const bool waits = given->needs_review && sums_lack(db, fold.deck.id, given->answers, !earlier);
    given->status = waits ? LESSON_PENDING : LESSON_LIVE;

    /* Adding comes first, so that what both versions teach never seems to vanish. */
    if (text && given->status == LESSON_LIVE)
        sums_fold(&fold, given->answers, 1);
    if (earlier)
        sums_fold(&fold, earlier, -1);
    json_decref(earlier);
    sums_finish(&fold);

    if (text)
        sql_run(db,
                "INSERT INTO lesson (deck, game, player, given_at, status, answers)"
                " VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
                " ON CONFLICT (deck, game) DO UPDATE SET status = ?5, answers = ?6",
                VALUES(NUMBER(fold.deck.id), TEXT(given->game), TEXT(given->player),
                       NUMBER(given->given_at), TEXT(LESSON_STATUSES[given->status]), TEXT(text)));
    else
        sql_run(db, "DELETE FROM lesson WHERE deck = ?1 AND game = ?2",
                VALUES(NUMBER(fold.deck.id), TEXT(given->game)));
    return HUNCH_OK;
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
    sql_begin(db, SQL_WRITE);
    return sql_end(db, lessons_set(db, given, error), error);
}
