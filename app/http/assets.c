/* What is built into the program: the web app and the API's description. */
#include "base/embed.h"
#include "base/memory.h"
#include "http/request.h"

#include <string.h>

typedef struct asset {
    const char *name, *type, *start, *end;
} asset;

static hunch_status send_asset(reply *out, const asset *file)
{
    out->status = 200;
    out->type = file->type;
    out->embedded = file->start;
    out->embedded_size = (uintptr_t)file->end - (uintptr_t)file->start;
    return HUNCH_OK;
}

#ifdef HUNCH_WEB
EMBED(page, "web/index.html");
EMBED(script, "web/main.js");
EMBED(style, "web/main.css");
EMBED(icon, "web/icon.svg");

hunch_status assets_file(reply *out, const request *asked, hunch_error *error)
{
    static const asset files[] = {
        {"", "text/html; charset=utf-8", page_start, page_end},
        {"main.js", "text/javascript; charset=utf-8", script_start, script_end},
        {"main.css", "text/css; charset=utf-8", style_start, style_end},
        {"icon.svg", "image/svg+xml", icon_start, icon_end},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (strcmp(files[i].name, asked->name) == 0)
            return send_asset(out, &files[i]);
    return FAIL(error, HUNCH_NOT_FOUND, "the web app has no such file");
}
#else
hunch_status assets_file(reply *out, const request *asked, hunch_error *error)
{
    (void)out, (void)asked;
    return FAIL(error, HUNCH_NOT_FOUND, "this build has no web app; see /api/v1/openapi.json");
}
#endif

EMBED(openapi, "openapi.json");

hunch_status assets_openapi(reply *out, const request *asked, hunch_error *error)
{
    (void)asked, (void)error;
    return send_asset(out, &(asset){"", "application/json", openapi_start, openapi_end});
}
