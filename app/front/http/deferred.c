#include "http/deferred.h"

#include "core/loaded_decks.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { LOCK_SECONDS = 30 };

typedef struct load_job {
    job work; /* first, so that a pointer to it is one to the load */
    deck_load load;
    uint64_t turn; /* in which it began */
    hunch_status status;
    hunch_error error;
    struct load_job *next;
} load_job;

static exchange *exchange_of(job *work)
{
    return (exchange *)(void *)((char *)work - offsetof(exchange, work));
}

static void answer(job *work, core *app)
{
    exchange *current = exchange_of(work);
    request asked = current->asked;
    asked.app = app;
    asked.may_wait = asked.may_share_move = asked.may_share_search = false;
    current->status = api_handle(&current->answer, &asked, current->found, &current->error).status;
}

static void think(job *work, core *app)
{
    (void)app;
    thought_think(exchange_of(work)->answer.thinking);
}

static void load_deck(job *work, core *app)
{
    load_job *loading = (load_job *)work;
    loading->status = core_run_load(&loading->load, app, &loading->error);
}

static void start_job(deferred *later, job_queue queue, job *work)
{
    later->jobs_out++;
    jobs_add(later->pool, queue, work);
}

/* All who want a deck share one load of it. NULL if there is no memory. */
static load_job *find_or_start_load(deferred *later, core *app, const char *deck, job_queue queue)
{
    for (load_job *loading = later->loads; loading; loading = loading->next)
        if (strcmp(loading->load.deck, deck) == 0)
            return loading;
    load_job *loading = calloc(1, sizeof *loading);
    if (!loading)
        return NULL;
    core_plan_load(&loading->load, app, deck);
    loading->work.run = load_deck;
    loading->turn = later->turn;
    loading->next = later->loads;
    later->loads = loading;
    start_job(later, queue, &loading->work);
    return loading;
}

void deferred_catch_up(deferred *later, core *app, const char *deck)
{
    find_or_start_load(later, app, deck, JOBS_LESSONS);
}

void deferred_add_move(deferred *later, exchange *current)
{
    later->moves_out++;
    current->work.run = think;
    jobs_add(later->pool, JOBS_MOVES, &current->work);
}

exchange *deferred_finish_move(deferred *later)
{
    if (later->moves_out == 0)
        return NULL;
    later->moves_out--;
    return exchange_of(jobs_finish_move(later->pool));
}

void deferred_add(deferred *later, exchange *current)
{
    const api_outcome *outcome = &current->outcome;
    current->next = later->requests;
    later->requests = current;
    current->awaited_job = NULL;
    if (outcome->next == API_AWAITS_DECK) {
        const load_job *loading =
            find_or_start_load(later, current->asked.app, current->deck, outcome->queue);
        current->awaited_job = loading ? &loading->work : NULL;
        current->has_fresh_deck = loading && loading->turn == later->turn;
    }
    if (outcome->next == API_AWAITS_JOB || outcome->next == API_AWAITS_THOUGHT) {
        current->work.run = outcome->next == API_AWAITS_JOB ? answer : think;
        current->awaited_job = &current->work;
        start_job(later, outcome->queue, &current->work);
    }
    /* One that had no memory for its load is tried again with these. */
    later->locked_out += !current->awaited_job;
}

/* Moves the request at `link` to the list `ready`. */
static exchange *release(exchange **ready, exchange **link)
{
    exchange *current = *link;
    *link = current->next;
    current->next = *ready;
    return *ready = current;
}

/* Moves those that waited for the job to `ready`, with its failure unless `status` is HUNCH_OK. */
static void release_after(exchange **ready, deferred *later, const job *work, hunch_status status,
                          const hunch_error *error)
{
    for (exchange **link = &later->requests; *link;) {
        if ((*link)->awaited_job != work)
            link = &(*link)->next;
        else if (status == HUNCH_OK)
            release(ready, link);
        else
            exchange_fail(release(ready, link), status, error);
    }
}

static void finish_load(exchange **ready, deferred *later, core *app, load_job *loading)
{
    core_adopt(app, &loading->load);
    release_after(ready, later, &loading->work, loading->status, &loading->error);
    load_job **link = &later->loads;
    while (*link != loading)
        link = &(*link)->next;
    *link = loading->next;
    free(loading);
}

static void finish_answer(exchange **ready, deferred *later, server_state *state, exchange *current)
{
    release_after(ready, later, &current->work, HUNCH_OK, NULL);
    current->is_answered = true;
    if (current->outcome.queue == JOBS_CHANGES)
        core_stop_lagging(state->settings->app);
    if (current->answer.moved_game)
        waiting_wake(&state->waiting, current->answer.moved_game);
}

static void tidy(job *work, core *app)
{
    (void)work;
    core_tidy(app);
}

void deferred_tidy(deferred *later)
{
    if (later->tidying.run)
        return;
    later->tidying.run = tidy;
    start_job(later, JOBS_REPORTS, &later->tidying);
}

exchange *deferred_collect(deferred *later, server_state *state)
{
    exchange *ready = NULL;
    later->turn++;
    for (job *work; later->jobs_out > 0 && (work = jobs_take_finished(later->pool));
         later->jobs_out--) {
        if (work == &later->tidying)
            work->run = NULL;
        else if (work->run == load_deck)
            finish_load(&ready, later, state->settings->app, (load_job *)work);
        else if (work->run == think)
            release_after(&ready, later, work, HUNCH_OK, NULL);
        else
            finish_answer(&ready, later, state, exchange_of(work));
    }
    return ready;
}

exchange *deferred_claim_lock(deferred *later, server_state *state)
{
    exchange *ready = NULL;
    const bool is_claimed = later->locked_out > 0 && core_claim_lock(state->settings->app);
    for (exchange **link = &later->requests; later->locked_out > 0 && *link;) {
        if ((*link)->awaited_job ||
            (!is_claimed && state->now - (*link)->began_at < LOCK_SECONDS)) {
            link = &(*link)->next;
            continue;
        }
        later->locked_out--;
        exchange *current = release(&ready, link);
        if (!is_claimed)
            exchange_fail(
                current, HUNCH_STORAGE,
                &(hunch_error){"cannot use the database: another program keeps it locked"});
    }
    return ready;
}

const exchange *deferred_find(const deferred *later, const caller *from, const char *key)
{
    for (const exchange *each = later->requests; each; each = each->next)
        if (each->key && strcmp(each->key, key) == 0 &&
            strcmp(each->from.sender, from->sender) == 0)
            return each;
    return NULL;
}
