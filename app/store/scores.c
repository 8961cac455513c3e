#include "store/scores.h"

#include "store/sql/sql.h"

void score_row_put(store *db, const char *game, const score_row *row)
{
    sql_run(db,
            "INSERT INTO score (player_key, game, player, points, won, lost)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
            " ON CONFLICT (player_key, game) DO UPDATE SET points = ?4, won = ?5, lost = ?6",
            VALUES(TEXT(row->key), TEXT(game), TEXT(row->label), NUMBER(row->points),
                   NUMBER(row->won), NUMBER(row->lost)));
}

void score_rows_relabel(store *db, const char *key, const char *label)
{
    sql_run(db, "UPDATE score SET player = ?2 WHERE player_key = ?1 AND player <> ?2",
            VALUES(TEXT(key), TEXT(label)));
}

int64_t score_rows_total(store *db, const char *key)
{
    return sql_scalar(db, "SELECT sum(points) FROM score WHERE player_key = ?1", VALUES(TEXT(key)));
}

bool score_rows_remove(store *db, const char *key)
{
    return sql_change(db, "DELETE FROM score WHERE player_key = ?1", VALUES(TEXT(key)));
}

score_cursor *score_rows_sums(store *db)
{
    return sql_query(db,
                     "SELECT player_key, min(player), sum(points), sum(won), sum(lost) FROM score"
                     " GROUP BY player_key ORDER BY 3 DESC, player_key",
                     NULL);
}

bool score_rows_next(score_row *out, store *db, score_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (score_row){sql_text(rows, 0), sql_text(rows, 1), sql_number(rows, 2),
                       sql_number(rows, 3), sql_number(rows, 4)};
    return true;
}
