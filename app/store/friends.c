#include "store/friends.h"

#include "store/sql/sql.h"

#include <stdio.h>
#include <string.h>

hunch_status store_invite(store *db, int64_t game, const char *invite, hunch_error *error)
{
    store_begin(db, STORE_WRITE_OWN);
    sql_run(db, "INSERT INTO friend (game, invite) VALUES (?1, ?2)",
            VALUES(NUMBER(game), TEXT(invite)));
    return store_end(db, HUNCH_OK, error);
}

static hunch_status take_seat(char id[GAME_ID_SIZE], sql *db, const char *invite,
                              const char *player, hunch_error *error)
{
    sql_run(db, "UPDATE friend SET id = ?2, player = ?3 WHERE invite = ?1 AND id IS NULL",
            VALUES(TEXT(invite), TEXT(id), TEXT(player)));
    sql_rows *rows =
        sql_query(db, "SELECT id, player FROM friend WHERE invite = ?1", VALUES(TEXT(invite)));
    if (!sql_next(db, rows))
        return FAIL(error, HUNCH_NOT_FOUND,
                    "this invitation has expired, or its link is cut short; ask for a new one");
    if (strcmp(sql_text(rows, 1), player) != 0)
        return FAIL(error, HUNCH_CONFLICT,
                    "someone else has joined this game; ask for a new invitation");
    snprintf(id, GAME_ID_SIZE, "%s", sql_text(rows, 0));
    return HUNCH_OK;
}

hunch_status store_take_place(char id[GAME_ID_SIZE], store *db, const char *invite,
                              const char *player, hunch_error *error)
{
    store_begin(db, STORE_WRITE_OWN);
    return store_end(db, take_seat(id, db, invite, player, error), error);
}

hunch_status store_find_place(char game[GAME_ID_SIZE], store *db, const char *id,
                              hunch_error *error)
{
    store_begin(db, STORE_READ);
    sql_rows *rows = sql_query(
        db, "SELECT game.id FROM friend JOIN game ON number = friend.game WHERE friend.id = ?1",
        VALUES(TEXT(id)));
    snprintf(game, GAME_ID_SIZE, "%s", sql_next(db, rows) ? sql_text(rows, 0) : "");
    return store_end(db, HUNCH_OK, error);
}
