#include "api/switches.h"

hunch_status switches_reply(reply *out, bool reviews, bool learns, switches fixed,
                            hunch_error *error)
{
    json_t *shown;
    TRY(pack(&shown, error, "{s:b, s:b, s:[s*, s*]}", SETTING_REVIEW, reviews, SETTING_LEARNING,
             learns, "fixed", fixed.review ? SETTING_REVIEW : NULL,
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

static hunch_status flip_switches(const request *asked, json_t *body, switches fixed,
                                  hunch_error *error)
{
    json_t *any;
    if (json_unpack(body, "{s?o, s?o, s?o!}", SETTING_REVIEW, &any, SETTING_LEARNING, &any, "fixed",
                    &any))
        return FAIL(error, HUNCH_INVALID, "the settings are \"review\" and \"learning\"");
    switches wanted = {0};
    TRY(read_switch(&wanted.review, body, SETTING_REVIEW, fixed.review, error));
    TRY(read_switch(&wanted.learning, body, SETTING_LEARNING, fixed.learning, error));
    return settings_flip(asked->app, &asked->who, wanted, error);
}

hunch_status switches_change(reply *refusal, const request *asked, switches fixed,
                             hunch_error *error)
{
    json_t *body;
    TRY(request_object(&body, refusal, asked, error));
    const hunch_status status = flip_switches(asked, body, fixed, error);
    json_decref(body);
    return status;
}
