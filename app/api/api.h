/* The API, for any front that can carry a request to it: find the route, and handle it. */
#ifndef API_API_H
#define API_API_H

#include "api/request.h"

typedef enum audience {
    FOR_ANYONE,    /* needs no database, and is no player's */
    FOR_NEWCOMERS, /* players, who get a name here if they have none */
    FOR_PLAYERS,
    FOR_OWNER
} audience;

/* The kinds of slow work. A front with threads gives each its own, so that one kind cannot keep
 * another waiting. */
typedef enum job_queue {
    JOBS_NONE,
    JOBS_MOVES,   /* the guesser's thinking, which is quick, but most of a busy server's work */
    JOBS_GAMES,   /* deals, the solver and searches for names */
    JOBS_LESSONS, /* catching up with them */
    JOBS_LOADS,   /* decks, trees and lists that players wait for */
    JOBS_REPORTS, /* what the owner reads */
    JOBS_CHANGES, /* what the owner writes, which must happen in order */
    JOB_QUEUES
} job_queue;

typedef struct route {
    const char *method, *path;
    handler *handle;
    audience allowed;
    uint32_t largest_body;
    job_queue queue; /* for one that is always slow */
} route;

enum { SMALL_BODY_BYTES = 64 << 10 };

/* Notes in the reply the language that ?language= asks for. api_handle words things in it, and a
 * front chooses it around its own refusals. */
hunch_status api_find_wording(reply *out, const request *asked, hunch_error *error);

/* Finds the route and fills in the request's name, or fails with 404 or 405. `own` lists a front's
 * own routes, and ends with one of zeros. */
hunch_status api_find_route(const route **out, request *asked, reply *refusal, const route *own,
                            const char *method, const char *path, hunch_error *error);

/* Fails with 401 or 403 unless the route is for that role. api_handle does this too, but a front
 * can refuse before it has read the body. */
hunch_status api_admit(reply *refusal, const route *found, actor_role role, hunch_error *error);

/* Fails with 413 if the route takes no body of that size. */
hunch_status api_check_size(reply *refusal, const route *found, uintmax_t size, hunch_error *error);

/* What a request has come to. After any but the first it is to be handled again, with the same
 * reply. A core that is not hurried, on a store that is not impatient, gives only the first two. */
typedef struct api_outcome {
    enum {
        API_ANSWERED,       /* by the reply, or by a failure */
        API_AWAITS_MOVE,    /* in the reply's `awaited` game */
        API_AWAITS_THOUGHT, /* the reply's `thinking` */
        API_AWAITS_JOB,     /* it needs a core that has time */
        API_AWAITS_DECK,    /* the one that the core has put off loading */
        API_AWAITS_LOCK     /* another connection is writing */
    } next;
    job_queue queue;
    hunch_status status;
    bool is_behind; /* the deck that the core names should be loaded, though nobody waits for it */
} api_outcome;

api_outcome api_handle(reply *out, const request *asked, const route *found, hunch_error *error);

#endif
