/* libmicrohttpd calls `on_request` once with the headers, once for each piece of the body, and once
 * more at its end. A reply to the first call closes the connection, so that is only for a body that
 * must not be read.
 *
 * The requests of one turn of the loop are one batch of the store. Once it has written, their
 * replies are held until it is on the disk, and so is a move that another thread thinks about.
 * Nothing is queued for them, so libmicrohttpd calls `on_request` again in the next turn. A request
 * that waits longer, for a friend's move or because it has been put off (see deferred.h), has its
 * connection suspended, and is called again once that is resumed.
 *
 * To resume any connection, libmicrohttpd walks through all that are suspended, which among
 * thousands of waiting friends costs as much as a move. So the more friends wait, the more are
 * woken together. */
#include "http/server.h"

#include "base/memory.h"
#include "core/loaded_decks.h"
#include "core/play_stored.h"
#include "http/connections.h"
#include "http/deferred.h"
#include "http/lingering.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <unistd.h>

enum {
    SILENT_SECONDS = 15,  /* before a connection is closed */
    WAITING_SECONDS = 25, /* for a friend; a suspended connection never notices a lost client */
    PARTING_SECONDS = 10, /* for the requests in hand, when stopping */
    SWEEP_SECONDS = 3600,
    NEWS_MS = 25,       /* between looks at what other servers have done */
    WAITERS_A_MS = 100, /* for so many, waking is put off by a millisecond, up to NEWS_MS */
    MOST_LOADS_AWAITED = 3,
    PAGES_TO_TIDY = 3000, /* a fraction of those that fill the database's log */
    MOST_CONNECTIONS = 10000,
    SPARE_FILES = 64 + MOST_LINGERING
};

struct server {
    server_state state;
    struct MHD_Daemon *daemon;
    size_t in_hand;
    exchange *held;
    deferred later;
    connection_counts connections;
    lingering refused;
    size_t replies_to_sync; /* in this turn */
    size_t pages_to_tidy;
    bool is_stopping, has_resumed, has_replies;
    char deck_behind[DECK_NAME_SIZE]; /* to catch up after this turn, or "" */
    double crowded_until;             /* a second after the last batch of several writes */
    double sweep_at, expire_at, news_at, wake_at;
};

static api_outcome run_handler(server *running, exchange *current, double deadline)
{
    core *app = current->asked.app;
    if (current->found->allowed != FOR_ANYONE)
        current->asked.who = caller_to_actor(&current->from);
    current->asked.may_wait = !running->is_stopping && state_read_clock(&running->state) < deadline;
    /* A deck that changes faster than it loads would keep a request waiting for ever. */
    app->is_hurried = current->loads_awaited < MOST_LOADS_AWAITED;
    const bool is_crowded = running->state.now < running->crowded_until;
    app->lag = current->has_fresh_deck ? LAG_ANY : is_crowded ? LAG_WHILE_LOADING : LAG_A_SECOND;
    /* A move that comes alone is made sooner than it could be handed over. */
    current->asked.may_share_move = is_crowded;
    current->asked.may_share_search = true;
    const api_outcome outcome =
        api_handle(&current->answer, &current->asked, current->found, &current->error);
    current->status = outcome.status;
    if (outcome.next == API_AWAITS_DECK) {
        current->loads_awaited++;
        memcpy(current->deck, app->put_off.deck, sizeof current->deck);
    }
    if (outcome.is_behind)
        memcpy(running->deck_behind, app->put_off.deck, sizeof running->deck_behind);
    if (current->answer.moved_game)
        waiting_wake(&running->state.waiting, current->answer.moved_game);
    core_trim(app, running->state.settings->deck_budget);
    return outcome;
}

static void hold(server *running, exchange *current)
{
    current->is_held = true;
    current->next = running->held;
    running->held = current;
}

static void wait_for_friend(server *running, exchange *current, double deadline)
{
    const waiter awaited = current->answer.awaited;
    current->waiting = (waiting_request){
        .game = awaited.game, .revision = awaited.revision, .deadline = deadline, .owner = current};
    current->has_waited = true;
    waiting_add(&running->state.waiting, &current->waiting);
    MHD_suspend_connection(current->connection);
}

static enum MHD_Result handle(server *running, exchange *current)
{
    const double deadline = current->began_at + WAITING_SECONDS;
    if (current->is_held)
        return MHD_YES;
    if (current->status != HUNCH_OK || current->is_answered)
        return exchange_send(current, running->is_stopping);
    current->outcome = run_handler(running, current, deadline);
    current->is_answered = current->outcome.next == API_ANSWERED;
    if (current->is_answered && !core_batch_has_written(current->asked.app))
        return exchange_send(current, running->is_stopping);
    if (current->is_answered) {
        running->replies_to_sync++;
        hold(running, current);
    } else if (current->outcome.next == API_AWAITS_MOVE) {
        wait_for_friend(running, current, deadline);
    } else if (current->outcome.queue == JOBS_MOVES) {
        current->is_held = true;
        deferred_add_move(&running->later, current);
    } else {
        current->is_put_off = true;
        hold(running, current);
        MHD_suspend_connection(current->connection);
    }
    return MHD_YES;
}

/* Saves the moves of this turn that other threads have thought about, as they come back. One
 * that cannot be answered yet is handled afresh in the next turn. */
static void conclude_moves(server *running)
{
    for (exchange *current; (current = deferred_finish_move(&running->later));) {
        current->outcome = run_handler(running, current, 0);
        current->is_answered = current->outcome.next == API_ANSWERED;
        running->replies_to_sync++;
        hold(running, current);
    }
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *bytes, size_t *size, void **slot)
{
    (void)version;
    server *running = context;
    exchange *current = *slot;
    if (!current) {
        *slot = current = calloc(1, sizeof *current);
        if (!current)
            return MHD_NO;
        running->in_hand++;
        if (exchange_begin(current, &running->state, connection, method, path))
            return MHD_YES;
        lingering_add(
            &running->refused,
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
            running->state.now);
        return exchange_send(current, true);
    }
    if (*size == 0)
        return handle(running, current);
    const size_t taken = *size;
    *size = 0;
    return exchange_receive(current, bytes, taken) ? MHD_YES : MHD_NO;
}

static void on_completed(void *context, struct MHD_Connection *connection, void **slot,
                         enum MHD_RequestTerminationCode why)
{
    (void)connection, (void)why;
    if (!*slot)
        return;
    exchange *current = *slot;
    *slot = NULL;
    ((server *)context)->in_hand--;
    current->connection = NULL;
    if (!current->is_held)
        exchange_free(current);
}

static enum MHD_Result on_accept(void *context, const struct sockaddr *peer, socklen_t size)
{
    (void)size;
    return connections_have_room(&((server *)context)->connections, peer) ? MHD_YES : MHD_NO;
}

static void on_connection(void *context, struct MHD_Connection *connection, void **slot,
                          enum MHD_ConnectionNotificationCode what)
{
    (void)slot;
    (what == MHD_CONNECTION_NOTIFY_STARTED ? connections_add : connections_remove)(
        &((server *)context)->connections,
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

/* As many as the system allows, leaving the database some files of its own. */
static unsigned allow_connections(void)
{
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    /* Without epoll, as on macOS, libmicrohttpd waits in select, which takes no file above
     * FD_SETSIZE. */
    const rlim_t usable = MHD_is_feature_supported(MHD_FEATURE_EPOLL) == MHD_YES
                              ? MOST_CONNECTIONS + SPARE_FILES
                              : FD_SETSIZE;
    const rlim_t wanted = MIN(files.rlim_max, usable);
    if (files.rlim_cur < wanted &&
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){wanted, files.rlim_max}) == 0)
        files.rlim_cur = wanted;
    return (unsigned)MAX(MIN(files.rlim_cur, wanted), 2 * SPARE_FILES) - SPARE_FILES;
}

static hunch_status start(server *running, const server_settings *settings, int socket,
                          hunch_error *error)
{
    TRY(state_open(&running->state, settings, error));
    TRY(jobs_start(&running->later.pool, settings->app, settings->database, settings->deck_budget,
                   error));
    running->state.later = &running->later;
    core_hurry(settings->app);
    const unsigned allowed = allow_connections();
    /* Where the system allows few, one address must still leave some for the others. */
    running->connections =
        (connection_counts){.most = MIN(settings->address_connections, allowed - allowed / 4),
                            .proxies = settings->proxies};
    running->daemon = MHD_start_daemon(
        MHD_USE_AUTO | MHD_ALLOW_SUSPEND_RESUME, 0, on_accept, running, on_request, running,
        MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_NOTIFY_COMPLETED, on_completed, running,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENT_SECONDS, MHD_OPTION_CONNECTION_LIMIT,
        allowed, MHD_OPTION_NOTIFY_CONNECTION, on_connection, running, MHD_OPTION_END);
    return running->daemon
               ? HUNCH_OK
               : FAIL(error, HUNCH_NO_MEMORY, IN_ENGLISH("the system has no room for the server"));
}

hunch_status server_start(server **out, const server_settings *settings, open_port listening,
                          hunch_error *error)
{
    server *running = calloc(1, sizeof *running);
    const hunch_status status =
        running ? start(running, settings, listening.socket, error) : FAIL_MEMORY(error);
    if (status == HUNCH_OK) {
        *out = running;
        return HUNCH_OK;
    }
    close(listening.socket);
    if (running) {
        jobs_stop(running->later.pool);
        state_close(&running->state);
    }
    free(running);
    return status;
}

static bool is_due(double *at, double now, double interval)
{
    if (now < *at)
        return false;
    *at = now + interval;
    return true;
}

static void do_chores(server *running)
{
    server_state *state = &running->state;
    core *app = state->settings->app;
    const double now = state_read_clock(state);
    hunch_error error;
    lingering_drain(&running->refused, now);
    if (is_due(&running->news_at, now, NEWS_MS / 1000.0))
        waiting_hear_news(&state->waiting, app);
    if (is_due(&running->expire_at, now, 0.25) || running->is_stopping)
        waiting_expire(&state->waiting, running->is_stopping ? INFINITY : now);
    if (!is_due(&running->sweep_at, now, SWEEP_SECONDS) ||
        play_expire(app, &LOCAL_OWNER, &error) == HUNCH_OK)
        return;
    if (core_take_put_off(app).needs_lock)
        running->sweep_at = now + 1;
    else
        state_complain(state, &error);
}

static void resume(server *running, const exchange *current)
{
    MHD_resume_connection(current->connection);
    running->has_resumed = true;
}

static void resume_all(server *running, const exchange *first)
{
    for (; first; first = first->next)
        resume(running, first);
}

/* Sends on its way what the batch has held back, now that it has ended with `status`. */
static void release_held(server *running, hunch_status status, const hunch_error *error)
{
    for (exchange *current; (current = running->held);) {
        running->held = current->next;
        hunch_error trouble;
        if (status != HUNCH_OK)
            exchange_fail(current, status, error);
        /* Only the loop's connection is used often enough to notice a file that is overwritten. */
        else if (current->outcome.queue == JOBS_CHANGES &&
                 state_refresh(&running->state, true, &trouble) != HUNCH_OK)
            exchange_fail(current, HUNCH_STORAGE, &trouble);
        const bool is_put_off = current->is_put_off;
        current->is_held = current->is_put_off = false;
        if (!current->connection)
            exchange_free(current);
        else if (!is_put_off)
            running->has_replies = true;
        else if (current->status == HUNCH_OK)
            deferred_add(&running->later, current);
        else
            resume(running, current);
    }
}

static void wake_friends(server *running)
{
    waiting_room *room = &running->state.waiting;
    const double interval = (double)MIN(room->count / WAITERS_A_MS, NEWS_MS) / 1000;
    if (!room->woken || !(running->has_resumed || running->is_stopping ||
                          is_due(&running->wake_at, running->state.now, interval)))
        return;
    for (const waiting_request *woken; (woken = waiting_next_woken(room));)
        resume(running, woken->owner);
}

static void note_batch(server *running)
{
    /* About what the log gains: a few pages for a batch, and one more for every two moves in it. */
    enum { PAGES_A_BATCH = 5 };
    const size_t writes = running->replies_to_sync;
    running->replies_to_sync = 0;
    if (writes > 1)
        running->crowded_until = running->state.now + 1;
    if (writes > 0)
        running->pages_to_tidy += PAGES_A_BATCH + writes / 2;
    if (running->pages_to_tidy >= PAGES_TO_TIDY && !running->is_stopping) {
        running->pages_to_tidy = 0;
        deferred_tidy(&running->later);
    }
}

static int limit_patience(const server *running, int patience_ms)
{
    const waiting_room *room = &running->state.waiting;
    if (running->has_resumed || running->has_replies || running->held)
        return 0;
    if (room->woken || running->refused.count > 0 || running->later.requests ||
        running->later.loads)
        return 1;
    return room->count > 0 ? MIN(patience_ms, NEWS_MS) : patience_ms;
}

/* The moves that a turn reads are thought about while it waits for the disk and sends its replies.
 * Saving them then begins the next turn's batch. */
void server_turn(server *running, int patience_ms)
{
    server_state *state = &running->state;
    core *app = state->settings->app;
    hunch_error error;
    core_begin_batch(app);
    resume_all(running, deferred_claim_lock(&running->later, state));
    MHD_run_wait(running->daemon, limit_patience(running, patience_ms));
    running->has_resumed = running->has_replies = false;
    const hunch_status status = core_end_batch(app, &error);
    note_batch(running);
    release_held(running, status, &error);
    if (*running->deck_behind)
        deferred_catch_up(&running->later, app, running->deck_behind);
    *running->deck_behind = '\0';
    resume_all(running, deferred_collect(&running->later, state));
    do_chores(running);
    wake_friends(running);
    if (running->later.moves_out > 0) {
        core_begin_batch(app);
        MHD_run_wait(running->daemon, 0);
        conclude_moves(running);
    }
    if (state->settings->log && fflush(state->settings->log) != 0)
        state_complain(state, &(hunch_error){"cannot write the request log"});
}

void server_stop(server *running)
{
    enum { PAUSE_MS = 50 };
    const double deadline = state_read_clock(&running->state) + PARTING_SECONDS;
    running->is_stopping = true;
    const MHD_socket released = MHD_quiesce_daemon(running->daemon);
    /* The first turn brings into hand the requests that have arrived, but are not yet read. */
    do
        server_turn(running, PAUSE_MS);
    while ((running->in_hand > 0 || running->held || running->later.jobs_out > 0) &&
           running->state.now < deadline);
    /* A job cannot be stopped half way. Its transaction ends with the process, as after a crash. */
    if (running->held || running->later.requests || running->later.jobs_out > 0) {
        fflush(NULL);
        _exit(EXIT_SUCCESS);
    }
    MHD_stop_daemon(running->daemon);
    jobs_stop(running->later.pool);
    map_free(&running->connections.open);
    lingering_drain(&running->refused, INFINITY);
    if (released != MHD_INVALID_SOCKET)
        close(released);
    state_close(&running->state);
    free(running);
}
