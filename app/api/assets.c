/* What is built into the program: the web app and the API's description. cmake/PackAssets.cmake
 * compresses each file and gives them all one version, which the page puts in the others'
 * addresses. */
#include "api/request.h"
#include "assets_version.h"
#include "base/embed.h"
#include "base/memory.h"
#include "languages.h"

#include <stdlib.h>
#include <string.h>

typedef struct asset {
    const char *name, *type, *start, *end, *gzip_start, *gzip_end;
} asset;

#define EMBED_ASSET(label, file)                                                                   \
    EMBED(label, "packed/" file);                                                                  \
    EMBED(label##_gzip, "packed/" file ".gz")
#define ASSET(label, name, type)                                                                   \
    {                                                                                              \
        name, type, label##_start, label##_end, label##_gzip_start, label##_gzip_end               \
    }

static bool takes_gzip(const request *asked)
{
    const char *accepted = asked->look_up(asked, REQUEST_HEADER, "Accept-Encoding");
    const char *named = accepted ? strstr(accepted, "gzip") : NULL;
    const char *weight = named ? named + strcspn(named, ",=") : NULL;
    return weight && (*weight != '=' || strtod(weight + 1, NULL) > 0);
}

static hunch_status send_asset(reply *out, const request *asked, const asset *file)
{
    const char *version = request_query(asked, "v"),
               *held = asked->look_up(asked, REQUEST_HEADER, "If-None-Match");
    const bool is_packed = takes_gzip(asked);
    out->cached =
        version && strcmp(version, ASSETS_VERSION) == 0 ? CACHED_FOR_GOOD : CACHED_UNTIL_CHANGED;
    out->status = held && strstr(held, ASSETS_VERSION) ? 304 : 200;
    out->type = file->type;
    /* libmicrohttpd sends no body with a 304, and takes the length from it. */
    out->embedded = is_packed ? file->gzip_start : file->start;
    out->embedded_size =
        (uintptr_t)(is_packed ? file->gzip_end : file->end) - (uintptr_t)out->embedded;
    reply_add_header(out, "ETag", "W/\"%s\"", ASSETS_VERSION);
    reply_add_header(out, "Vary", "Accept-Encoding");
    if (is_packed)
        reply_add_header(out, "Content-Encoding", "gzip");
    return HUNCH_OK;
}

#ifdef HUNCH_WEB
EMBED_ASSET(page, "index.html");
EMBED_ASSET(script, "main.js");
EMBED_ASSET(style, "main.css");
EMBED_ASSET(icon, "icon.svg");

#define EMBED_SCREENS(code) EMBED_ASSET(screens_##code, "screens-" #code ".json");
#define LIST_SCREENS(code) ASSET(screens_##code, "screens-" #code ".json", "application/json"),
TRANSLATIONS(EMBED_SCREENS)

hunch_status assets_file(reply *out, const request *asked, hunch_error *error)
{
    static const asset files[] = {ASSET(page, "", "text/html; charset=utf-8"),
                                  ASSET(script, "main.js", "text/javascript; charset=utf-8"),
                                  ASSET(style, "main.css", "text/css; charset=utf-8"),
                                  ASSET(icon, "icon.svg", "image/svg+xml"),
                                  TRANSLATIONS(LIST_SCREENS)};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (strcmp(files[i].name, asked->name) == 0)
            return send_asset(out, asked, &files[i]);
    return FAIL(error, HUNCH_NOT_FOUND, "the web app has no such file");
}
#else
hunch_status assets_file(reply *out, const request *asked, hunch_error *error)
{
    (void)out, (void)asked;
    return FAIL(error, HUNCH_NOT_FOUND, "this build has no web app; see /api/v1/openapi.json");
}
#endif

EMBED_ASSET(openapi, "openapi.json");

hunch_status assets_openapi(reply *out, const request *asked, hunch_error *error)
{
    static const asset file = ASSET(openapi, "", "application/json");
    (void)error;
    return send_asset(out, asked, &file);
}
