#include "store/lessons.h"

#include "store/sql/sql.h"

#include <string.h>

const char *const LESSON_STATUSES[] = {
    [LESSON_LIVE] = "live", [LESSON_PENDING] = "pending", [LESSON_WITHDRAWN] = "withdrawn"};

#define LESSONS                                                                                    \
    "SELECT game, player, answers, given_at, status, has_typed, approved, id, origin, outcome,"    \
    " keeps_name FROM lesson"

static lesson_status status_of(const char *word)
{
    if (strcmp(word, LESSON_STATUSES[LESSON_LIVE]) == 0)
        return LESSON_LIVE;
    return strcmp(word, LESSON_STATUSES[LESSON_WITHDRAWN]) == 0 ? LESSON_WITHDRAWN : LESSON_PENDING;
}

bool lesson_rows_next(lesson_row *out, store *db, lesson_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (lesson_row){sql_text(rows, 0),
                        sql_text(rows, 1),
                        sql_text(rows, 2),
                        sql_number(rows, 3),
                        status_of(sql_text(rows, 4)),
                        sql_number(rows, 5) != 0,
                        sql_number(rows, 6) != 0,
                        sql_number(rows, 7),
                        sql_text(rows, 8),
                        (lesson_outcome)sql_number(rows, 9),
                        sql_number(rows, 10) != 0};
    return true;
}

bool lesson_row_find(lesson_row *out, store *db, int64_t deck, const char *game)
{
    return lesson_rows_next(
        out, db,
        sql_query(db, LESSONS " WHERE deck = ?1 AND game = ?2", VALUES(NUMBER(deck), TEXT(game))));
}

bool lesson_row_at(lesson_row *out, store *db, int64_t id)
{
    return lesson_rows_next(out, db, sql_query(db, LESSONS " WHERE id = ?1", VALUES(NUMBER(id))));
}

int64_t lesson_row_put(store *db, int64_t deck, const lesson_row *row)
{
    const sql_value status = TEXT(LESSON_STATUSES[row->status]);
    if (row->id == 0)
        return sql_insert(db,
                          "INSERT INTO lesson (deck, game, player, given_at, status, answers,"
                          " has_typed, approved, origin, outcome, keeps_name)"
                          " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)",
                          VALUES(NUMBER(deck), TEXT(row->game), TEXT(row->player),
                                 NUMBER(row->given_at), status, TEXT(row->answers),
                                 NUMBER(row->has_typed), NUMBER(row->is_approved),
                                 TEXT(row->origin), NUMBER(row->outcome), NUMBER(row->keeps_name)));
    sql_run(db,
            "UPDATE lesson SET status = ?2, answers = ?3, has_typed = ?4, approved = ?5,"
            " outcome = ?6, keeps_name = ?7 WHERE id = ?1",
            VALUES(NUMBER(row->id), status, TEXT(row->answers), NUMBER(row->has_typed),
                   NUMBER(row->is_approved), NUMBER(row->outcome), NUMBER(row->keeps_name)));
    return row->id;
}

void lesson_row_remove(store *db, int64_t deck, const char *game)
{
    sql_run(db, "DELETE FROM lesson WHERE deck = ?1 AND game = ?2",
            VALUES(NUMBER(deck), TEXT(game)));
}

void lesson_row_set_status(store *db, int64_t id, lesson_status status, bool is_approved)
{
    sql_run(db, "UPDATE lesson SET status = ?2, approved = ?3 WHERE id = ?1",
            VALUES(NUMBER(id), TEXT(LESSON_STATUSES[status]), NUMBER(is_approved)));
}

void lesson_row_set_pending(store *db, int64_t deck, const char *game)
{
    sql_run(db, "UPDATE lesson SET status = 'pending' WHERE deck = ?1 AND game = ?2",
            VALUES(NUMBER(deck), TEXT(game)));
}

lesson_cursor *lesson_rows_scan(store *db, int64_t deck)
{
    return sql_scan(db, LESSONS " WHERE deck = ?1 ORDER BY id", VALUES(NUMBER(deck)));
}

lesson_cursor *lesson_rows_live(store *db, int64_t deck)
{
    return sql_query(db, LESSONS " WHERE deck = ?1 AND status = 'live' ORDER BY id",
                     VALUES(NUMBER(deck)));
}

lesson_cursor *lesson_rows_typed(store *db, int64_t deck)
{
    return sql_query(db,
                     LESSONS " WHERE deck = ?1 AND status = 'live' AND has_typed = 1 ORDER BY id",
                     VALUES(NUMBER(deck)));
}

lesson_cursor *lesson_rows_keeping_wins(store *db, int64_t deck)
{
    return sql_query(db,
                     LESSONS " WHERE deck = ?1 AND status = 'live'"
                             " AND keeps_name = 1 ORDER BY id",
                     VALUES(NUMBER(deck)));
}

lesson_cursor *lesson_rows_approved(store *db, int64_t deck, const char *player)
{
    return sql_query(db,
                     LESSONS " WHERE deck = ?1 AND has_typed = 1 AND status = 'live'"
                             " AND (approved = 1 OR player IN (?2, ?3))",
                     VALUES(NUMBER(deck), TEXT(player), TEXT(OWNER_PLAYER)));
}
