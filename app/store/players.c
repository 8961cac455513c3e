#include "store/players.h"

#include "store/sql/sql.h"

bool store_knows_player(store *db, const char *player)
{
    store_begin(db, STORE_READ);
    const bool is_known =
        sql_scalar(db,
                   "SELECT 1 WHERE EXISTS (SELECT 1 FROM any_lesson WHERE player = ?1)"
                   " OR EXISTS (SELECT 1 FROM score WHERE player_key = ?1)"
                   " OR EXISTS (SELECT 1 FROM friend WHERE player = ?1)",
                   VALUES(TEXT(player)));
    return store_end(db, HUNCH_OK, NULL) == HUNCH_OK && is_known;
}
