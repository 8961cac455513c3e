/* Threads for slow work. Each has a host of its own, with its own connection to the database, so a
 * job shares nothing with the server's loop that a second server would not. */
#ifndef HTTP_JOBS_H
#define HTTP_JOBS_H

#include "core/core.h"

#include <stdatomic.h>

/* Each queue has its own threads, so that one kind of work cannot keep another waiting. */
typedef enum job_queue {
    JOBS_NONE,
    JOBS_GAMES,   /* deals and the solver; a thread for each processor */
    JOBS_LOADS,   /* decks, trees and lists that players wait for */
    JOBS_REPORTS, /* what the owner reads */
    JOBS_CHANGES, /* what the owner writes; one thread, so they happen in order */
    JOB_QUEUES
} job_queue;

typedef struct job job;
struct job {
    void (*run)(job *work, core *app);
    /* What it last told its host's listener. Any thread may read these. */
    _Atomic(const char *) task;
    atomic_size_t done, total;
    job *next;
};

typedef struct jobs jobs;

/* The threads' hosts are like `pattern`, but for their connections to `database`. */
hunch_status jobs_start(jobs **out, const core *pattern, const char *database, hunch_error *error);

/* The job is the threads' until jobs_take_finished gives it back. */
void jobs_add(jobs *pool, job_queue queue, job *work);

/* NULL if there is none. It never waits. */
job *jobs_take_finished(jobs *pool);

/* Every job must have been taken back. `pool` may be NULL. */
void jobs_stop(jobs *pool);

#endif
