/* /api/v1/session: who the browser is, and the owner's signing in and out. */
#include "core/settings.h"
#include "http/own_routes.h"

hunch_status session_show(reply *out, const request *asked, hunch_error *error)
{
    static const char *const roles[] = {
        [ACTOR_PLAYER] = "player", [ACTOR_BOT] = "bot", [ACTOR_OWNER] = "owner"};
    const server_settings *settings = state_of(asked)->settings;
    const bool is_owner = caller_of(asked)->acts_as == ACTOR_OWNER;
    int64_t pending = 0;
    if (is_owner)
        TRY(settings_count_pending(&pending, asked->app, &asked->who, error));
    return reply_json(out, 200,
                      json_pack("{s:s, s:s, s:b, s:s*, s:o*, s:o*}", "role",
                                roles[caller_of(asked)->acts_as], "player",
                                caller_of(asked)->player, "shared", settings->is_shared, "url",
                                *settings->url ? settings->url : NULL, "pending",
                                is_owner ? json_integer(pending) : NULL, "children",
                                asked->app->is_for_children ? json_true() : NULL),
                      error);
}

static hunch_status refuse_embedded(reply *out, const request *asked, hunch_error *error)
{
    if (!caller_of(asked)->is_embedded)
        return HUNCH_OK;
    out->status = 403;
    return FAIL(error, HUNCH_INVALID, "the owner signs in and out only on the server's own page");
}

hunch_status session_begin(reply *out, const request *asked, hunch_error *error)
{
    json_t *body;
    const char *token = state_of(asked)->stored.secrets[SECRET_OWNER_TOKEN];
    TRY(refuse_embedded(out, asked, error));
    TRY(request_object(&body, out, asked, error));
    const bool is_right = secret_matches(token, field_text(body, "token"));
    json_decref(body);
    if (!is_right)
        return reply_challenge(out, "that is not the owner's token; 'hunch token' shows it", error);
    caller_set_cookie(caller_of(asked), OWNER_COOKIE, token);
    out->status = 204;
    return HUNCH_OK;
}

hunch_status session_end(reply *out, const request *asked, hunch_error *error)
{
    TRY(refuse_embedded(out, asked, error));
    caller_set_cookie(caller_of(asked), OWNER_COOKIE, "");
    out->status = 204;
    return HUNCH_OK;
}
