#include "store/friends.h"

#include "store/sql/sql.h"

void friend_row_add(store *db, int64_t game, const char *invite)
{
    sql_run(db, "INSERT INTO friend (game, invite) VALUES (?1, ?2)",
            VALUES(NUMBER(game), TEXT(invite)));
}

void friend_row_set_once(store *db, const char *invite, const friend_row *row)
{
    sql_run(db, "UPDATE friend SET id = ?2, player = ?3 WHERE invite = ?1 AND id IS NULL",
            VALUES(TEXT(invite), TEXT(row->id), TEXT(row->player)));
}

bool friend_row_find(friend_row *out, store *db, const char *invite)
{
    sql_rows *rows =
        sql_query(db, "SELECT id, player FROM friend WHERE invite = ?1", VALUES(TEXT(invite)));
    if (!sql_next(db, rows))
        return false;
    *out = (friend_row){sql_text(rows, 0), sql_text(rows, 1)};
    return true;
}

const char *friend_row_game(store *db, const char *id)
{
    sql_rows *rows = sql_query(
        db, "SELECT game.id FROM friend JOIN game ON number = friend.game WHERE friend.id = ?1",
        VALUES(TEXT(id)));
    return sql_next(db, rows) ? sql_text(rows, 0) : "";
}
