#include "http/jobs.h"

#include "base/memory.h"
#include "core/batch.h"
#include "core/loaded_decks.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    /* Each thread costs a connection, of which PostgreSQL usually allows a hundred. */
    MOST_PROCESSORS = 8,
    MOST_THREADS = 2 * MOST_PROCESSORS + 5,
    /* What the main thread has. Some systems give others too little to walk a deep tree. */
    STACK_BYTES = 8 << 20
};

typedef struct job_list {
    job *first, *last;
} job_list;

typedef struct worker {
    jobs *pool;
    job_queue queue;
    core app;
    pthread_t thread;
} worker;

struct jobs {
    pthread_mutex_t lock; /* of the lists and `is_stopping` */
    pthread_cond_t has_work[JOB_QUEUES], has_finished_move;
    job_list waiting[JOB_QUEUES], finished, finished_moves;
    bool is_stopping;
    worker workers[MOST_THREADS];
    size_t worker_count;
    size_t deck_budget; /* of each thread */
};

/* A listener is given no context, so it finds its job by the thread that it is called on. */
static _Thread_local job *job_in_hand;

static void note_progress(const char *task, size_t done, size_t total)
{
    atomic_store_explicit(&job_in_hand->task, task, memory_order_relaxed);
    atomic_store_explicit(&job_in_hand->done, done, memory_order_relaxed);
    atomic_store_explicit(&job_in_hand->total, total, memory_order_relaxed);
}

static void append(job_list *list, job *work)
{
    work->next = NULL;
    *(list->first ? &list->last->next : &list->first) = work;
    list->last = work;
}

static job *take_first(job_list *list)
{
    job *first = list->first;
    if (first)
        list->first = first->next;
    return first;
}

static void *work_until_stopped(void *context)
{
    worker *self = context;
    jobs *pool = self->pool;
    pthread_mutex_lock(&pool->lock);
    while (!pool->is_stopping) {
        job *work = take_first(&pool->waiting[self->queue]);
        if (!work) {
            pthread_cond_wait(&pool->has_work[self->queue], &pool->lock);
            continue;
        }
        pthread_mutex_unlock(&pool->lock);
        job_in_hand = work;
        work->run(work, &self->app);
        /* A large tree is worth its memory only to a thread that will play its next move. */
        if (self->queue != JOBS_GAMES)
            tree_cache_empty(&self->app.trees);
        core_trim(&self->app, pool->deck_budget);
        pthread_mutex_lock(&pool->lock);
        append(self->queue == JOBS_MOVES ? &pool->finished_moves : &pool->finished, work);
        if (self->queue == JOBS_MOVES)
            pthread_cond_signal(&pool->has_finished_move);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

/* A thread inherits the signals that are blocked, and they are all for the server's loop. */
static bool start_thread(worker *self)
{
    pthread_attr_t attributes;
    sigset_t all, before;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool has_started =
        pthread_create(&self->thread, &attributes, work_until_stopped, self) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return has_started;
}

static hunch_status add_worker(jobs *pool, job_queue queue, const core *pattern,
                               const char *database, hunch_error *error)
{
    worker *added = &pool->workers[pool->worker_count];
    *added = (worker){.pool = pool, .queue = queue};
    if (queue != JOBS_MOVES)
        TRY(core_open_again(&added->app, pattern, database, error));
    added->app.listener = note_progress;
    if (!start_thread(added)) {
        core_close(&added->app);
        return FAIL(error, HUNCH_NO_MEMORY, "the system has no room for the server's threads");
    }
    pool->worker_count++;
    return HUNCH_OK;
}

/* Only Linux says which of them this process is confined to. */
static long usable_processors(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

static hunch_status add_workers(jobs *pool, const core *pattern, const char *database,
                                size_t deck_budget, hunch_error *error)
{
    const long processors = MIN(usable_processors(), MOST_PROCESSORS);
    const long threads[JOB_QUEUES] = {[JOBS_MOVES] = processors - 1, /* the loop is one too */
                                      [JOBS_GAMES] = MAX(processors, 2),
                                      [JOBS_LESSONS] = 1,
                                      [JOBS_LOADS] = 2,
                                      [JOBS_REPORTS] = 2,
                                      [JOBS_CHANGES] = 1};
    /* Only these threads load decks of their own. */
    pool->deck_budget = deck_budget / (size_t)threads[JOBS_GAMES];
    for (job_queue queue = 0; queue < JOB_QUEUES; queue++)
        for (long i = 0; i < threads[queue]; i++)
            TRY(add_worker(pool, queue, pattern, database, error));
    return HUNCH_OK;
}

hunch_status jobs_start(jobs **out, const core *pattern, const char *database, size_t deck_budget,
                        hunch_error *error)
{
    jobs *pool = calloc(1, sizeof *pool);
    if (!pool)
        return FAIL_MEMORY(error);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_finished_move, NULL);
    for (job_queue queue = 0; queue < JOB_QUEUES; queue++)
        pthread_cond_init(&pool->has_work[queue], NULL);
    const hunch_status status = add_workers(pool, pattern, database, deck_budget, error);
    if (status == HUNCH_OK)
        *out = pool;
    else
        jobs_stop(pool);
    return status;
}

void jobs_add(jobs *pool, job_queue queue, job *work)
{
    pthread_mutex_lock(&pool->lock);
    append(&pool->waiting[queue], work);
    pthread_cond_signal(&pool->has_work[queue]);
    pthread_mutex_unlock(&pool->lock);
}

job *jobs_take_finished(jobs *pool)
{
    pthread_mutex_lock(&pool->lock);
    job *finished = take_first(&pool->finished);
    pthread_mutex_unlock(&pool->lock);
    return finished;
}

job *jobs_finish_move(jobs *pool)
{
    pthread_mutex_lock(&pool->lock);
    while (!pool->finished_moves.first && !pool->waiting[JOBS_MOVES].first)
        pthread_cond_wait(&pool->has_finished_move, &pool->lock);
    const bool is_finished = pool->finished_moves.first;
    job *work = take_first(is_finished ? &pool->finished_moves : &pool->waiting[JOBS_MOVES]);
    pthread_mutex_unlock(&pool->lock);
    if (!is_finished)
        work->run(work, NULL);
    return work;
}

void jobs_stop(jobs *pool)
{
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->is_stopping = true;
    for (job_queue queue = 0; queue < JOB_QUEUES; queue++)
        pthread_cond_broadcast(&pool->has_work[queue]);
    pthread_mutex_unlock(&pool->lock);
    for (size_t i = 0; i < pool->worker_count; i++) {
        pthread_join(pool->workers[i].thread, NULL);
        core_close(&pool->workers[i].app);
    }
    for (job_queue queue = 0; queue < JOB_QUEUES; queue++)
        pthread_cond_destroy(&pool->has_work[queue]);
    pthread_cond_destroy(&pool->has_finished_move);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
