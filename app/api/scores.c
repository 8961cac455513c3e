/* /api/v1/scores. */
#include "core/scores.h"
#include "api/request.h"

hunch_status scores_list(reply *out, const request *asked, hunch_error *error)
{
    json_t *scores;
    if (asked->who.role == ACTOR_PLAYER && asked->who.is_reviewed)
        return reply_challenge(out,
                               "players type the names on the scoreboard, so while lessons are "
                               "reviewed it is for the owner and bots alone",
                               error);
    TRY(scoreboard_list(&scores, asked->app, &asked->who, error));
    return reply_json(out, 200, json_pack("{s:o}", "scores", scores), error);
}

hunch_status scores_remove(reply *out, const request *asked, hunch_error *error)
{
    const char *id = request_query(asked, "id");
    if (!id)
        return FAIL(error, HUNCH_INVALID, "say which score with ?id=");
    TRY(scoreboard_remove(asked->app, &asked->who, id, error));
    out->status = 204;
    return HUNCH_OK;
}
