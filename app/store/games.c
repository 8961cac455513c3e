#include "store/games.h"

#include "store/sql/sql.h"

#include <string.h>

bool game_row_find(stored_game *known, store *db)
{
    sql_rows *rows = sql_query(
        db, "SELECT revision, number, first_piece, last_piece, moved_at FROM game WHERE id = ?1",
        VALUES(TEXT(known->id)));
    if (!sql_next(db, rows))
        return false;
    known->revision = sql_number(rows, 0);
    known->number = sql_number(rows, 1);
    known->first_piece = sql_number(rows, 2);
    known->last_piece = sql_number(rows, 3);
    known->moved_at = sql_number(rows, 4);
    return true;
}

int64_t game_row_revision(store *db, int64_t number)
{
    return sql_scalar(db, "SELECT revision FROM game WHERE number = ?1", VALUES(NUMBER(number)));
}

const char *game_row_piece(int64_t *previous, store *db, int64_t piece)
{
    sql_rows *rows =
        sql_query(db, "SELECT previous, record FROM game_piece WHERE id = ?1 AND previous < id",
                  VALUES(NUMBER(piece)));
    if (!sql_next(db, rows))
        return "";
    *previous = sql_number(rows, 0);
    return sql_text(rows, 1);
}

bool game_row_add_piece(store *db, stored_game *known, const char *text, bool is_whole, int64_t now)
{
    if (known->revision == 0)
        known->number = sql_insert(db,
                                   "INSERT INTO game (id, revision, moved_at, first_piece,"
                                   " last_piece) VALUES (?1, 0, 0, 0, 0)",
                                   VALUES(TEXT(known->id)));
    known->last_piece =
        sql_insert(db, "INSERT INTO game_piece (game, previous, record) VALUES (?1, ?2, ?3)",
                   VALUES(NUMBER(known->number), NUMBER(known->last_piece), TEXT(text)));
    if (is_whole)
        known->first_piece = known->last_piece;
    known->size = strlen(text) + (is_whole ? 0 : known->size);
    if (!sql_change(db,
                    "UPDATE game SET revision = ?2 + 1, moved_at = ?3, first_piece = ?4,"
                    " last_piece = ?5 WHERE number = ?1 AND revision = ?2",
                    VALUES(NUMBER(known->number), NUMBER(known->revision), NUMBER(now),
                           NUMBER(known->first_piece), NUMBER(known->last_piece))))
        return false;
    if (known->is_shared)
        sql_announce(db, known->number);
    known->revision++;
    known->moved_at = now;
    return true;
}

void game_rows_expire(store *db, int64_t oldest_alive)
{
    sql_run(db, "DELETE FROM game WHERE moved_at < ?1", VALUES(NUMBER(oldest_alive)));
    sql_run(db, "DELETE FROM receipt WHERE given_at < ?1", VALUES(NUMBER(oldest_alive)));
    sql_run(db,
            "DELETE FROM game_piece WHERE NOT EXISTS (SELECT 1 FROM game"
            " WHERE number = game_piece.game AND first_piece <= game_piece.id)",
            NULL);
}
