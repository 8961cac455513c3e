#include "core/scores.h"

#include "base/text.h"
#include "store/scores.h"
#include "json/values.h"

#include <stdlib.h>
#include <string.h>

hunch_status scoreboard_save(core *app, const char *game, const game_score *score,
                             hunch_error *error)
{
    char *key = text_fold(score->id);
    if (!key)
        return FAIL_MEMORY(error);
    store_begin(app->db, STORE_WRITE_OWN);
    score_row_put(app->db, game,
                  &(score_row){.key = key,
                               .label = score->label,
                               .points = score->points,
                               .won = score->is_over && score->has_won,
                               .lost = score->is_over && !score->has_won});
    if (strcmp(score->id, score->label) != 0)
        score_rows_relabel(app->db, key, score->label);
    free(key);
    return store_end(app->db, HUNCH_OK, error);
}

hunch_status scoreboard_total(int64_t *out, core *app, const char *id, hunch_error *error)
{
    char *key = text_fold(id);
    if (!key)
        return FAIL_MEMORY(error);
    store_begin(app->db, STORE_READ);
    *out = score_rows_total(app->db, key);
    free(key);
    return store_end(app->db, HUNCH_OK, error);
}

hunch_status scoreboard_list(json_t **out, core *app, const actor *who, hunch_error *error)
{
    json_t *scores;
    TRY(actor_require(who, ACTOR_PLAYER, error));
    TRY(pack(&scores, error, "[]"));
    store_begin(app->db, STORE_READ);
    score_cursor *rows = score_rows_sums(app->db);
    hunch_status status = HUNCH_OK;
    for (score_row each; status == HUNCH_OK && score_rows_next(&each, app->db, rows);)
        status = pack_append(scores, error, "{s:s*, s:s, s:I, s:I, s:I}", "id",
                             text_after(each.key, "guest-") ? each.key : NULL, "player", each.label,
                             "points", (json_int_t)each.points, "won", (json_int_t)each.won, "lost",
                             (json_int_t)each.lost);
    return hand_over(out, scores, store_end(app->db, status, error));
}

hunch_status scoreboard_remove(core *app, const actor *who, const char *id, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    char *key = text_fold(id);
    if (!key)
        return FAIL_MEMORY(error);
    store_begin(app->db, STORE_WRITE);
    const hunch_status status =
        score_rows_remove(app->db, key)
            ? HUNCH_OK
            : FAIL(error, HUNCH_NOT_FOUND, "no score has the id \"%.100s\"", id);
    free(key);
    return store_end(app->db, status, error);
}
