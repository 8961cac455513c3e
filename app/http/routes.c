/* Every route. openapi.json describes them, and a test holds the two together. */
#include "base/memory.h"
#include "http/request.h"

#include <string.h>

enum { MOVE_BYTES = 64 << 10, TREE_BYTES = 16 << 20, DECK_BYTES = 32 << 20 };

static const route ROUTES[] = {
    {"POST", "/api/v1/games/{}/moves", games_move, MOVE_BYTES},
    {"POST", "/api/v1/games", games_create, MOVE_BYTES},
    {"GET", "/api/v1/games/{}", games_show},
    {"GET", "/api/v1/games/{}/candidates", games_candidates},
    {"GET", "/api/v1/games/{}/names", games_names},
    {"GET", "/api/v1/decks", decks_list},
    {"POST", "/api/v1/decks", decks_create, DECK_BYTES},
    {"GET", "/api/v1/decks/{}", decks_show},
    {"DELETE", "/api/v1/decks/{}", decks_remove},
    {"POST", "/api/v1/decks/{}/edits", decks_edit, DECK_BYTES},
    {"GET", "/api/v1/decks/{}/file", decks_download},
    {"GET", "/api/v1/decks/{}/board", sheets_board},
    {"GET", "/api/v1/decks/{}/key", sheets_key},
    {"GET", "/api/v1/pictures/{}", pictures_show},
    {"GET", "/api/v1/scores", scores_list},
    {"GET", "/api/v1/trees", trees_list},
    {"GET", "/api/v1/trees/{}", trees_show},
    {"DELETE", "/api/v1/trees/{}", trees_remove},
    {"GET", "/api/v1/trees/{}/file", trees_download},
    {"PUT", "/api/v1/trees/{}/file", trees_upload, TREE_BYTES},
    {"GET", "/api/v1/openapi.json", site_openapi},
    {"GET", "/healthz", site_health},
    {"GET", "/", site_file},
    {"GET", "/app/{}", site_file},
};

static bool matches(request *asked, const char *pattern, const char *path)
{
    const size_t fixed = strcspn(pattern, "{");
    *asked->name = '\0';
    if (!pattern[fixed])
        return strcmp(pattern, path) == 0;
    if (strncmp(pattern, path, fixed) != 0)
        return false;
    const size_t size = strcspn(path + fixed, "/");
    if (size == 0 || size >= sizeof asked->name ||
        strcmp(pattern + fixed + 2, path + fixed + size) != 0)
        return false;
    memcpy(asked->name, path + fixed, size);
    asked->name[size] = '\0';
    return true;
}

hunch_status route_find(const route **out, request *asked, reply *refusal, const char *method,
                        const char *path, hunch_error *error)
{
    buffer *allowed = &refusal->header_value;
    for (const route *each = ROUTES; each < ROUTES + COUNT_OF(ROUTES); each++) {
        if (!matches(asked, each->path, path))
            continue;
        if (strcmp(each->method, strcmp(method, "HEAD") == 0 ? "GET" : method) == 0) {
            buffer_free(allowed);
            *out = each;
            return HUNCH_OK;
        }
        buffer_format(allowed, "%s%s%s", allowed->size ? ", " : "", each->method,
                      strcmp(each->method, "GET") == 0 ? ", HEAD" : "");
    }
    if (allowed->size == 0)
        return FAIL(error, HUNCH_NOT_FOUND,
                    "there is nothing at this path; see /api/v1/openapi.json");
    refusal->status = 405;
    refusal->header = "Allow";
    return FAIL(error, HUNCH_INVALID, "this path takes %s", buffer_text(allowed));
}
