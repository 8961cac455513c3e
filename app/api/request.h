/* A whole request and its reply, as a resource sees them, with no socket and none of a front's
 * types. */
#ifndef API_REQUEST_H
#define API_REQUEST_H

#include "core/thought.h"
#include "game/options.h"

typedef struct request request;

typedef enum request_part { REQUEST_HEADER, REQUEST_COOKIE, REQUEST_QUERY } request_part;

struct request {
    core *app;
    actor who;
    const char *route; /* its path, as the table has it */
    char name[128];    /* the {} part of the route's path */
    buffer body;
    bool may_wait;
    /* The front would have another thread do the thinking of a move, or of a search for names. */
    bool may_share_move, may_share_search;

    /* The value of that name, or NULL. */
    const char *(*look_up)(const request *asked, request_part part, const char *name);
    void *front; /* the front's own, for `look_up` and for its own routes */
};

/* A game's number and the revision that has been seen of it. */
typedef struct waiter {
    int64_t game, revision;
} waiter;

typedef struct reply {
    unsigned status;
    const char *type;
    buffer body;
    const char *embedded; /* sent in place of `body` if it is set */
    size_t embedded_size;
    buffer headers; /* more names and values, each ended by a NUL */
    enum { CACHED_NEVER, CACHED_UNTIL_CHANGED, CACHED_FOR_GOOD } cached;
    speech wording;     /* the language of its refusals and notes */
    buffer warnings;    /* a member for its JSON, about the request's body */
    json_t *choices;    /* for a problem: the options that would settle it */
    waiter awaited;     /* with a game, there is no reply yet: the handler is called again */
    int64_t moved_game; /* the number of a game whose friends are to be woken */
    bool has_moved;     /* the move is saved, and only its view has been put off */
    thought *thinking;  /* with one, the handler is called again once that has been thought */
} reply;

/* A failure becomes a problem document, with the HTTP status in `out` or else one that fits it. */
typedef hunch_status handler(reply *out, const request *asked, hunch_error *error);

/* Fails with 401. `why` is translated here. */
hunch_status reply_challenge(reply *out, const char *why, hunch_error *error);

/* Takes JSON that is written already, and replies with it unless `outcome` is a failure. */
hunch_status reply_written(reply *out, unsigned status, buffer *text, hunch_status outcome,
                           hunch_error *error);

/* Takes the value. */
hunch_status reply_json(reply *out, unsigned status, json_t *value, hunch_error *error);
void reply_add_header(reply *out, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);
/* Sends the body as a download. */
hunch_status reply_as_file(reply *out, const char *name, const char *ending, hunch_error *error);
/* The cause of a 503 names the server's files, so only the owner is told it. */
void reply_problem(reply *out, hunch_status failure, const hunch_error *error, bool is_for_owner);
void reply_free(reply *sent);

/* The body, which must be a JSON object. */
hunch_status request_object(json_t **out, reply *refusal, const request *asked, hunch_error *error);

/* A parameter of the query, or NULL. A number or flag that is absent leaves `out` as it is. */
const char *request_query(const request *asked, const char *name);
hunch_status request_number(int64_t *out, const request *asked, const char *name,
                            hunch_error *error);
hunch_status request_flag(bool *out, const request *asked, const char *name, hunch_error *error);

/* Names the request for its receipt, by its caller, its route and its Idempotency-Key. It is "" if
 * there is no such header. */
enum { RECEIPT_NAME_SIZE = 33 };
hunch_status request_name_receipt(char out[RECEIPT_NAME_SIZE], const request *asked,
                                  hunch_error *error);

handler games_create, games_show, games_move, games_candidates, games_cast, games_meaning,
    games_names, games_join;
handler trees_list, trees_show, trees_download, trees_upload, trees_remove;
handler decks_list, decks_create, decks_show, decks_edit, decks_rename, decks_remove,
    decks_download, decks_findings, decks_clear_unheard;
handler links_show, links_change, links_pack, links_open, links_draw;
handler lessons_show, lessons_approve, lessons_withdraw, lessons_restore_withdrawn, lessons_report;
handler sheets_board, sheets_key, pictures_show, scores_list, scores_remove;
handler assets_file, assets_openapi;

#endif
