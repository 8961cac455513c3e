/* Threads for slow work. Each has a core of its own, with its own connection to the database, so a
 * job shares nothing with the server's loop that a second server would not, but for snapshots. The
 * threads of JOBS_MOVES only think, and their jobs must not use the core. */
#ifndef HTTP_JOBS_H
#define HTTP_JOBS_H

#include "api/api.h"

#include <stdatomic.h>

typedef struct job job;
struct job {
    void (*run)(job *work, core *app);
    /* What it last told its core's listener. Any thread may read these. */
    _Atomic(const char *) task;
    atomic_size_t done, total;
    job *next;
};

typedef struct jobs jobs;

/* The threads' cores are like `pattern`, but for their connections to `database`. They share
 * `deck_budget` for the decks that they load. */
hunch_status jobs_start(jobs **out, const core *pattern, const char *database, size_t deck_budget,
                        hunch_error *error);

/* The job is the threads' until jobs_take_finished gives it back. */
void jobs_add(jobs *pool, job_queue queue, job *work);

/* Any but a job of JOBS_MOVES, or NULL if there is none. It never waits. */
job *jobs_take_finished(jobs *pool);

/* A finished job of JOBS_MOVES, of which one must be out. The caller would otherwise be idle, so
 * if there is none it runs one that is waiting, or else waits. */
job *jobs_finish_move(jobs *pool);

/* Every job must have been taken back. `pool` may be NULL. */
void jobs_stop(jobs *pool);

#endif
