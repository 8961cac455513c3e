#include "core/scores.h"

#include "store/scores.h"

hunch_status scoreboard_list(json_t **out, core *app, const actor *who, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_PLAYER, error));
    return store_list_scores(out, app->db, error);
}

hunch_status scoreboard_remove(core *app, const actor *who, const char *id, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    return store_remove_score(app->db, id, error);
}
