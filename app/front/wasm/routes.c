#include "api/switches.h"
#include "wasm/device.h"

/* Nobody but the owner plays here, so there is nothing to review. */
static const switches FIXED = {.review = SWITCH_OFF};

static hunch_status show_session(reply *out, const request *asked, hunch_error *error)
{
    int64_t pending;
    TRY(settings_count_pending(&pending, asked->app, &asked->who, error));
    return reply_json(out, 200,
                      json_pack("{s:s, s:s, s:b, s:I}", "role", "owner", "player", asked->who.name,
                                "shared", false, "pending", (json_int_t)pending),
                      error);
}

static hunch_status show_settings(reply *out, const request *asked, hunch_error *error)
{
    const device *here = asked->front;
    return switches_reply(out, false, here->learns, FIXED, error);
}

static hunch_status change_settings(reply *out, const request *asked, hunch_error *error)
{
    TRY(switches_change(out, asked, FIXED, error));
    TRY(device_read_switches(asked->front, error));
    return show_settings(out, asked, error);
}

const route DEVICE_ROUTES[] = {
    {"GET", "/api/v1/session", show_session, FOR_OWNER},
    {"GET", "/api/v1/settings", show_settings, FOR_OWNER},
    {"PATCH", "/api/v1/settings", change_settings, FOR_OWNER, SMALL_BODY_BYTES},
    {0},
};

/* These two stand in for api/assets.c, since a module need not carry the page that loads it. */
hunch_status assets_file(reply *out, const request *asked, hunch_error *error)
{
    (void)out, (void)asked;
    return FAIL(error, HUNCH_NOT_FOUND, "only a server has that file");
}

hunch_status assets_openapi(reply *out, const request *asked, hunch_error *error)
{
    return assets_file(out, asked, error);
}
