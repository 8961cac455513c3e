#include "http/deferred.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { LOCK_SECONDS = 30 };

typedef struct deck_load {
    job work; /* first, so that a pointer to it is one to the load */
    char name[DECK_NAME_SIZE];
    unsigned epoch;
    knowledge known;
    hunch_status status;
    hunch_error error;
    struct deck_load *next;
} deck_load;

static exchange *exchange_of(job *work)
{
    return (exchange *)(void *)((char *)work - offsetof(exchange, work));
}

static void answer(job *work, core *app)
{
    exchange *current = exchange_of(work);
    request asked = current->asked;
    asked.app = app;
    asked.may_wait = false;
    current->status = api_handle(&current->answer, &asked, current->found, &current->error).status;
}

static void load_deck(job *work, core *app)
{
    deck_load *load = (deck_load *)work;
    load->status = core_load_for_another(&load->known, app, load->name, &load->error);
}

static void start_job(deferred *later, job_queue queue, job *work)
{
    later->jobs_out++;
    jobs_add(later->pool, queue, work);
}

/* All who want a deck share one load of it. NULL if there is no memory. */
static job *find_or_start_load(deferred *later, const char *name, const core *app)
{
    for (deck_load *load = later->loads; load; load = load->next)
        if (strcmp(load->name, name) == 0)
            return &load->work;
    deck_load *load = calloc(1, sizeof *load);
    if (!load)
        return NULL;
    memcpy(load->name, name, sizeof load->name);
    load->work.run = load_deck;
    load->epoch = core_epoch(app);
    load->next = later->loads;
    later->loads = load;
    start_job(later, JOBS_LOADS, &load->work);
    return &load->work;
}

void deferred_add(deferred *later, exchange *current)
{
    current->next = later->requests;
    later->requests = current;
    current->awaited_job = NULL;
    if (current->outcome.next == API_AWAITS_DECK)
        current->awaited_job = find_or_start_load(later, current->deck, current->asked.app);
    if (current->outcome.next == API_AWAITS_JOB) {
        current->work.run = answer;
        current->awaited_job = &current->work;
        start_job(later, current->outcome.queue, &current->work);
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

static void finish_load(exchange **ready, deferred *later, core *app, deck_load *load)
{
    if (load->status == HUNCH_OK)
        core_adopt(app, load->name, &load->known, load->epoch);
    release_after(ready, later, &load->work, load->status, &load->error);
    deck_load **link = &later->loads;
    while (*link != load)
        link = &(*link)->next;
    *link = load->next;
    free(load);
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
    for (job *work; later->jobs_out > 0 && (work = jobs_take_finished(later->pool));
         later->jobs_out--) {
        if (work == &later->tidying)
            work->run = NULL;
        else if (work->run == load_deck)
            finish_load(&ready, later, state->settings->app, (deck_load *)work);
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
