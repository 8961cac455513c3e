/* /api/v1/settings: the owner's switches for review and learning. */
#include "store/settings.h"

#include "base/memory.h"
#include "http/own_routes.h"

static const char *const SWITCHES[] = {SETTING_REVIEW, SETTING_LEARNING};

static bool is_fixed(const request *asked, const char *name)
{
    return json_object_get(state_of(asked)->settings->fixed, name);
}

hunch_status settings_show(reply *out, const request *asked, hunch_error *error)
{
    json_t *shown;
    TRY(pack(&shown, error, "{s:b, s:b, s:[s*, s*]}", SETTING_REVIEW,
             state_reviews(state_of(asked), false), SETTING_LEARNING, state_learns(state_of(asked)),
             "fixed", is_fixed(asked, SETTING_REVIEW) ? SETTING_REVIEW : NULL,
             is_fixed(asked, SETTING_LEARNING) ? SETTING_LEARNING : NULL));
    return reply_json(out, 200, shown, error);
}

static hunch_status flip_switches(const request *asked, json_t *body, hunch_error *error)
{
    json_t *any;
    if (json_unpack(body, "{s?o, s?o, s?o!}", SETTING_REVIEW, &any, SETTING_LEARNING, &any, "fixed",
                    &any))
        return FAIL(error, HUNCH_INVALID, "the settings are \"review\" and \"learning\"");
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        bool is_on = false;
        const json_t *given = json_object_get(body, SWITCHES[i]);
        if (!given || json_is_null(given))
            continue;
        TRY(option_flag(&is_on, body, SWITCHES[i], error));
        if (is_fixed(asked, SWITCHES[i]))
            return FAIL(error, HUNCH_CONFLICT, "\"%s\" is fixed by the server's command line",
                        SWITCHES[i]);
        TRY(store_put_setting(asked->app->db, SWITCHES[i], is_on ? "on" : "off", true, error));
    }
    return HUNCH_OK;
}

hunch_status settings_change(reply *out, const request *asked, hunch_error *error)
{
    json_t *body;
    TRY(request_object(&body, out, asked, error));
    store_begin_unit(asked->app->db);
    const hunch_status status =
        store_end_unit(asked->app->db, flip_switches(asked, body, error), error);
    json_decref(body);
    TRY(status);
    TRY(state_refresh(state_of(asked), true, error));
    return settings_show(out, asked, error);
}
