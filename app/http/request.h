/* A whole request and its reply, as a resource sees them: nothing here knows libmicrohttpd. */
#ifndef HTTP_REQUEST_H
#define HTTP_REQUEST_H

#include "game/game.h"

typedef struct request request;

struct request {
    game_host *host;
    char name[128]; /* the {} part of the route's path */
    buffer body;

    /* A parameter of the query, or NULL. */
    const char *(*query)(const request *asked, const char *name);
    void *connection;
};

typedef struct reply {
    unsigned status;
    const char *type;
    buffer body;
    const char *embedded; /* sent in place of `body` if it is set */
    size_t embedded_size;
    const char *header; /* one more, if it is set */
    buffer header_value;
    bool never_changes; /* so it may be cached */
    json_t *choices;    /* for a problem: the options that would settle it */
} reply;

/* A failure becomes a problem document, with the HTTP status in `out` or else one that fits it. */
typedef hunch_status handler(reply *out, const request *asked, hunch_error *error);

typedef struct route {
    const char *method, *path;
    handler *handle;
    size_t largest_body;
} route;

/* Takes the value. */
hunch_status reply_json(reply *out, unsigned status, json_t *value, hunch_error *error);
/* Sends the body as a download. */
hunch_status reply_as_file(reply *out, const char *name, const char *ending, hunch_error *error);
void reply_problem(reply *out, hunch_status failure, const hunch_error *error);
void reply_free(reply *sent);

/* The body, which must be a JSON object. */
hunch_status request_object(json_t **out, reply *refusal, const request *asked, hunch_error *error);

/* Finds the route and fills in the request's name, or fails with 404 or 405. */
hunch_status route_find(const route **out, request *asked, reply *refusal, const char *method,
                        const char *path, hunch_error *error);

handler games_create, games_show, games_move, games_candidates, games_names;
handler trees_list, trees_show, trees_download, trees_upload, trees_remove;
handler decks_list, decks_create, decks_show, decks_edit, decks_remove, decks_download;
handler sheets_board, sheets_key, pictures_show, scores_list;
handler site_file, site_openapi, site_health;

#endif
