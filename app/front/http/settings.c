/* /api/v1/settings: the owner's switches for review and learning. */
#include "core/settings.h"

#include "http/own_routes.h"

hunch_status settings_show(reply *out, const request *asked, hunch_error *error)
{
    const switches fixed = state_of(asked)->settings->fixed;
    json_t *shown;
    TRY(pack(&shown, error, "{s:b, s:b, s:[s*, s*]}", SETTING_REVIEW,
             state_reviews(state_of(asked), false), SETTING_LEARNING, state_learns(state_of(asked)),
             "fixed", fixed.review ? SETTING_REVIEW : NULL,
             fixed.learning ? SETTING_LEARNING : NULL));
    return reply_json(out, 200, shown, error);
}

static hunch_status read_switch(switch_state *out, json_t *body, const char *name,
                                switch_state fixed, hunch_error *error)
{
    bool is_on = false;
    const json_t *given = json_object_get(body, name);
    if (!given || json_is_null(given))
        return HUNCH_OK;
    TRY(option_flag(&is_on, body, name, error));
    if (fixed != SWITCH_UNSET)
        return FAIL(error, HUNCH_CONFLICT, "\"%s\" is fixed by the server's command line", name);
    *out = is_on ? SWITCH_ON : SWITCH_OFF;
    return HUNCH_OK;
}

static hunch_status flip_switches(const request *asked, json_t *body, hunch_error *error)
{
    json_t *any;
    if (json_unpack(body, "{s?o, s?o, s?o!}", SETTING_REVIEW, &any, SETTING_LEARNING, &any, "fixed",
                    &any))
        return FAIL(error, HUNCH_INVALID, "the settings are \"review\" and \"learning\"");
    const switches fixed = state_of(asked)->settings->fixed;
    switches wanted = {0};
    TRY(read_switch(&wanted.review, body, SETTING_REVIEW, fixed.review, error));
    TRY(read_switch(&wanted.learning, body, SETTING_LEARNING, fixed.learning, error));
    return settings_flip(asked->app, &asked->who, wanted, error);
}

hunch_status settings_change(reply *out, const request *asked, hunch_error *error)
{
    json_t *body;
    TRY(request_object(&body, out, asked, error));
    const hunch_status status = flip_switches(asked, body, error);
    json_decref(body);
    TRY(status);
    TRY(state_refresh(state_of(asked), true, error));
    return settings_show(out, asked, error);
}
