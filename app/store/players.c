#include "store/players.h"

#include "store/sql/sql.h"

bool player_rows_exist(store *db, const char *player)
{
    return sql_scalar(db,
                      "SELECT 1 WHERE EXISTS (SELECT 1 FROM any_lesson WHERE player = ?1)"
                      " OR EXISTS (SELECT 1 FROM score WHERE player_key = ?1)"
                      " OR EXISTS (SELECT 1 FROM friend WHERE player = ?1)",
                      VALUES(TEXT(player)));
}
