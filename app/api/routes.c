/* The routes that every front has, and who may use them. openapi.json describes them, and a test
 * holds the two together.
 */
#include "api/api.h"

#include <stdio.h>
#include <string.h>

enum { MOVE_BYTES = SMALL_BODY_BYTES, TREE_BYTES = 16 << 20, DECK_BYTES = 32 << 20 };
enum { IDS_BYTES = 4 << 20, PACKED_BYTES = 1 << 20 };

static const route ROUTES[] = {
    {"POST", "/api/v1/games/{}/moves", games_move, FOR_PLAYERS, MOVE_BYTES},
    {"POST", "/api/v1/games", games_create, FOR_NEWCOMERS, MOVE_BYTES},
    {"GET", "/api/v1/games/{}", games_show, FOR_PLAYERS},
    {"GET", "/api/v1/games/{}/candidates", games_candidates, FOR_PLAYERS},
    {"GET", "/api/v1/games/{}/cast", games_cast, FOR_PLAYERS},
    {"GET", "/api/v1/games/{}/meaning", games_meaning, FOR_PLAYERS},
    {"GET", "/api/v1/games/{}/names", games_names, FOR_PLAYERS},
    {"POST", "/api/v1/invites/{}", games_join, FOR_NEWCOMERS, MOVE_BYTES},
    {"GET", "/api/v1/decks", decks_list, FOR_PLAYERS, 0, JOBS_LOADS},
    {"POST", "/api/v1/decks", decks_create, FOR_OWNER, DECK_BYTES, JOBS_CHANGES},
    {"GET", "/api/v1/decks/{}", decks_show, FOR_OWNER, 0, JOBS_REPORTS},
    {"PATCH", "/api/v1/decks/{}", decks_rename, FOR_OWNER, MOVE_BYTES, JOBS_CHANGES},
    {"DELETE", "/api/v1/decks/{}", decks_remove, FOR_OWNER, 0, JOBS_CHANGES},
    {"POST", "/api/v1/decks/{}/edits", decks_edit, FOR_OWNER, DECK_BYTES, JOBS_CHANGES},
    {"GET", "/api/v1/decks/{}/findings", decks_findings, FOR_OWNER, 0, JOBS_REPORTS},
    {"GET", "/api/v1/decks/{}/report", lessons_report, FOR_OWNER, 0, JOBS_REPORTS},
    {"DELETE", "/api/v1/decks/{}/unheard", decks_clear_unheard, FOR_OWNER},
    {"GET", "/api/v1/decks/{}/file", decks_download, FOR_OWNER, 0, JOBS_REPORTS},
    {"GET", "/api/v1/decks/{}/board", sheets_board, FOR_OWNER, 0, JOBS_REPORTS},
    {"GET", "/api/v1/decks/{}/key", sheets_key, FOR_OWNER, 0, JOBS_REPORTS},
    {"GET", "/api/v1/decks/{}/link", links_show, FOR_PLAYERS},
    {"PUT", "/api/v1/decks/{}/link", links_change, FOR_OWNER, MOVE_BYTES},
    {"GET", "/api/v1/packed-decks/{}", links_pack, FOR_OWNER, 0, JOBS_REPORTS},
    {"POST", "/api/v1/packed-decks", links_open, FOR_OWNER, PACKED_BYTES, JOBS_CHANGES},
    {"GET", "/api/v1/qr", links_draw, FOR_PLAYERS},
    {"GET", "/api/v1/pictures/{}", pictures_show, FOR_PLAYERS},
    {"GET", "/api/v1/scores", scores_list, FOR_PLAYERS},
    {"DELETE", "/api/v1/scores", scores_remove, FOR_OWNER},
    {"GET", "/api/v1/trees", trees_list, FOR_PLAYERS},
    {"GET", "/api/v1/trees/{}", trees_show, FOR_PLAYERS, 0, JOBS_LOADS},
    {"DELETE", "/api/v1/trees/{}", trees_remove, FOR_OWNER, 0, JOBS_CHANGES},
    {"GET", "/api/v1/trees/{}/file", trees_download, FOR_PLAYERS, 0, JOBS_LOADS},
    {"PUT", "/api/v1/trees/{}/file", trees_upload, FOR_OWNER, TREE_BYTES, JOBS_CHANGES},
    {"GET", "/api/v1/lessons", lessons_show, FOR_OWNER, 0, JOBS_REPORTS},
    {"POST", "/api/v1/lessons/approve", lessons_approve, FOR_OWNER, IDS_BYTES, JOBS_CHANGES},
    {"POST", "/api/v1/lessons/withdraw", lessons_withdraw, FOR_OWNER, IDS_BYTES, JOBS_CHANGES},
    {"POST", "/api/v1/lessons/restore", lessons_restore_withdrawn, FOR_OWNER, IDS_BYTES,
     JOBS_CHANGES},
    {"GET", "/api/v1/openapi.json", assets_openapi, FOR_ANYONE},
    {"GET", "/", assets_file, FOR_ANYONE},
    {"GET", "/app/{}", assets_file, FOR_ANYONE},
    {0},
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

enum { ALLOWED_SIZE = 64 };

/* If none has the method, this lists in `allowed` the methods of those with the path. */
static const route *search(char allowed[ALLOWED_SIZE], const route *table, request *asked,
                           const char *method, const char *path)
{
    for (const route *each = table; each->path; each++) {
        if (!matches(asked, each->path, path))
            continue;
        if (strcmp(each->method, strcmp(method, "HEAD") == 0 ? "GET" : method) == 0)
            return each;
        const size_t size = strlen(allowed);
        snprintf(allowed + size, ALLOWED_SIZE - size, "%s%s%s", size ? ", " : "", each->method,
                 strcmp(each->method, "GET") == 0 ? ", HEAD" : "");
    }
    return NULL;
}

hunch_status api_find_route(const route **out, request *asked, reply *refusal, const route *own,
                            const char *method, const char *path, hunch_error *error)
{
    char allowed[ALLOWED_SIZE] = "";
    *out = search(allowed, own, asked, method, path);
    if (!*out)
        *out = search(allowed, ROUTES, asked, method, path);
    if (*out) {
        asked->route = (*out)->path;
        return HUNCH_OK;
    }
    if (!*allowed)
        return FAIL(error, HUNCH_NOT_FOUND,
                    "there is nothing at this path; see /api/v1/openapi.json");
    refusal->status = 405;
    reply_add_header(refusal, "Allow", "%s", allowed);
    return FAIL(error, HUNCH_INVALID, "this path takes %s", allowed);
}
