/* The requests that the loop has put off, so that it can answer others meanwhile. Each is being
 * answered on a job's thread, or waits for a job to load its deck, or for the database's lock. Only
 * the loop's thread calls these. */
#ifndef HTTP_DEFERRED_H
#define HTTP_DEFERRED_H

#include "http/exchange.h"

/* Start from {0}. */
typedef struct deferred {
    jobs *pool;
    exchange *requests;
    size_t locked_out, jobs_out, moves_out;
    struct load_job *loads;
    uint64_t turn; /* of the loop */
    job tidying;   /* its `run` is NULL unless it is out */
} deferred;

/* The connection is suspended, and whatever the request has written is committed. */
void deferred_add(deferred *later, exchange *current);

/* Has another thread think about a move, which deferred_finish_move gives back within the same turn
 * of the loop. That gives NULL once none is left. */
void deferred_add_move(deferred *later, exchange *current);
exchange *deferred_finish_move(deferred *later);

/* Has a deck catch up with its lessons, unless it is being loaded. */
void deferred_catch_up(deferred *later, core *app, const char *deck);

/* Has a job call core_tidy, unless one is doing so. */
void deferred_tidy(deferred *later);

/* Takes in what the jobs have finished. Gives the requests that can go on, linked by `next`. */
exchange *deferred_collect(deferred *later, server_state *state);

/* Inside a batch: takes the lock if it has come free, and gives the requests that waited for it.
 * Those that have waited too long come back with a failure. */
exchange *deferred_claim_lock(deferred *later, server_state *state);

/* The caller's request with that Idempotency-Key, or NULL. */
const exchange *deferred_find(const deferred *later, const caller *from, const char *key);

#endif
