#include "store/scores.h"

#include "base/text.h"
#include "store/sql/sql.h"
#include "json/values.h"

#include <stdlib.h>
#include <string.h>

hunch_status store_set_score(store *db, const char *game, scorer player, unsigned points,
                             outcome result, hunch_error *error)
{
    char *key = text_fold(player.id);
    if (!key)
        return FAIL_MEMORY(error);
    store_begin(db, STORE_WRITE_OWN);
    sql_run(db,
            "INSERT INTO score (player_key, game, player, points, won, lost)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
            " ON CONFLICT (player_key, game) DO UPDATE SET points = ?4, won = ?5, lost = ?6",
            VALUES(TEXT(key), TEXT(game), TEXT(player.label), NUMBER(points),
                   NUMBER(result == OUTCOME_WON), NUMBER(result == OUTCOME_LOST)));
    if (strcmp(player.id, player.label) != 0)
        sql_run(db, "UPDATE score SET player = ?2 WHERE player_key = ?1 AND player <> ?2",
                VALUES(TEXT(key), TEXT(player.label)));
    free(key);
    return store_end(db, HUNCH_OK, error);
}

hunch_status store_total_score(int64_t *out, store *db, const char *id, hunch_error *error)
{
    char *key = text_fold(id);
    if (!key)
        return FAIL_MEMORY(error);
    store_begin(db, STORE_READ);
    *out = sql_scalar(db, "SELECT sum(points) FROM score WHERE player_key = ?1", VALUES(TEXT(key)));
    free(key);
    return store_end(db, HUNCH_OK, error);
}

hunch_status store_list_scores(json_t **out, store *db, hunch_error *error)
{
    json_t *scores;
    TRY(pack(&scores, error, "[]"));
    store_begin(db, STORE_READ);
    sql_rows *rows =
        sql_query(db,
                  "SELECT min(player), sum(points), sum(won), sum(lost), player_key FROM score"
                  " GROUP BY player_key ORDER BY 2 DESC, player_key",
                  NULL);
    hunch_status status = HUNCH_OK;
    while (status == HUNCH_OK && sql_next(db, rows))
        status = pack_append(scores, error, "{s:s*, s:s, s:I, s:I, s:I}", "id",
                             text_after(sql_text(rows, 4), "guest-") ? sql_text(rows, 4) : NULL,
                             "player", sql_text(rows, 0), "points", (json_int_t)sql_number(rows, 1),
                             "won", (json_int_t)sql_number(rows, 2), "lost",
                             (json_int_t)sql_number(rows, 3));
    return hand_over(out, scores, store_end(db, status, error));
}

hunch_status store_remove_score(store *db, const char *id, hunch_error *error)
{
    char *key = text_fold(id);
    if (!key)
        return FAIL_MEMORY(error);
    store_begin(db, STORE_WRITE);
    const bool existed =
        sql_change(db, "DELETE FROM score WHERE player_key = ?1", VALUES(TEXT(key)));
    free(key);
    return store_end(
        db, existed ? HUNCH_OK : FAIL(error, HUNCH_NOT_FOUND, "no score has the id \"%.100s\"", id),
        error);
}
