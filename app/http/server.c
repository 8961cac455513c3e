/* libmicrohttpd calls `on_request` once with the headers, once for each piece of the body, and once
 * more at its end. A reply to the first call closes the connection, so that is only for a body that
 * must not be read.
 *
 * The requests of one turn of the loop are one batch of the store. Once it has written, their
 * connections are suspended until it is on the disk, and `on_request` is then called a last time.
 */
#include "http/server.h"

#include "base/memory.h"
#include "http/games.h"
#include "http/guard.h"
#include "http/listener.h"
#include "http/request.h"
#include "store/games.h"

#include <inttypes.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    SILENT_SECONDS = 15,  /* before a connection is closed */
    BODY_SECONDS = 60,    /* for a body that keeps trickling in */
    PARTING_SECONDS = 10, /* for the requests in hand, when stopping */
    SWEEP_SECONDS = 3600,
    MOST_CONNECTIONS = 10000,
    SPARE_FILES = 32
};

struct server {
    server_settings settings;
    listener listening;
    guard rules;
    struct MHD_Daemon *daemon;
    size_t in_hand;
    struct exchange *held;
    bool is_stopping, has_resumed;
    int64_t swept_at;
};

typedef struct exchange {
    request asked;
    reply answer;
    const route *found;
    size_t received;
    int64_t began_at;
    hunch_status status;
    hunch_error error;
    bool was_held;
    struct exchange *next_held;
} exchange;

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static const char *query(const request *asked, const char *name)
{
    return MHD_lookup_connection_value(asked->connection, MHD_GET_ARGUMENT_KIND, name);
}

static size_t largest_body(const exchange *current)
{
    return current->found ? current->found->largest_body : 0;
}

static void refuse_size(exchange *current)
{
    if (current->status != HUNCH_OK)
        return;
    current->answer.status = 413;
    current->status = FAIL(&current->error, HUNCH_TOO_LARGE,
                           "the body may be at most %zu bytes here", largest_body(current));
}

static bool add_headers(struct MHD_Response *response, const reply *answer, bool is_last)
{
    const char *const headers[][2] = {
        {"Content-Type", answer->type},
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
         "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "same-origin"},
        {"Cache-Control", answer->never_changes && answer->status == 200
                              ? "private, max-age=31536000, immutable"
                              : "no-store"},
        {"Connection", is_last ? "close" : NULL},
        {answer->header, answer->header ? answer->header_value.bytes : NULL},
    };
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        if (headers[i][1] &&
            MHD_add_response_header(response, headers[i][0], headers[i][1]) != MHD_YES)
            return false;
    return true;
}

static enum MHD_Result send_reply(server *running, exchange *current)
{
    reply *answer = &current->answer;
    if (current->status != HUNCH_OK)
        reply_problem(answer, current->status, &current->error);
    if (answer->status >= 500)
        running->settings.complain(current->error.message);
    /* The exchange outlasts the response, so the body need not be copied. */
    const char *bytes = answer->embedded ? answer->embedded : buffer_text(&answer->body);
    struct MHD_Response *response = MHD_create_response_from_buffer(
        answer->embedded ? answer->embedded_size : answer->body.size, (void *)bytes,
        MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    enum MHD_Result result =
        add_headers(response, answer, running->is_stopping)
            ? MHD_queue_response(current->asked.connection, answer->status, response)
            : MHD_NO;
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result begin(server *running, exchange *current, struct MHD_Connection *connection,
                             const char *method, const char *path)
{
    current->asked =
        (request){.host = running->settings.host, .query = query, .connection = connection};
    current->began_at = current->asked.host->now();
    current->status = guard_check(&running->rules, header(connection, "Host"),
                                  header(connection, "Origin"), &current->error);
    if (current->status != HUNCH_OK)
        current->answer.status = 403;
    else
        current->status = route_find(&current->found, &current->asked, &current->answer, method,
                                     path, &current->error);
    /* Closing on an unread body can cost the client the reply, so a modest one is read and dropped.
     */
    enum { WORTH_DRAINING = 32 << 20 };
    const char *length = header(connection, "Content-Length");
    const uintmax_t announced = length ? strtoumax(length, NULL, 10) : 0;
    if (announced > largest_body(current))
        refuse_size(current);
    bool is_unwanted = announced > WORTH_DRAINING || header(connection, "Expect");
    return current->status != HUNCH_OK && is_unwanted ? send_reply(running, current) : MHD_YES;
}

static enum MHD_Result receive(exchange *current, const char *bytes, size_t size)
{
    current->received += size;
    if (current->received > largest_body(current))
        refuse_size(current);
    if (current->status == HUNCH_OK)
        buffer_add(&current->asked.body, bytes, size);
    bool is_late = current->asked.host->now() - current->began_at > BODY_SECONDS;
    return is_late || current->asked.body.failed ? MHD_NO : MHD_YES;
}

static void sweep(server *running, int64_t now)
{
    hunch_error error;
    if (now - running->swept_at < SWEEP_SECONDS)
        return;
    running->swept_at = now;
    if (store_expire_games(running->settings.host->db, now, &error) != HUNCH_OK)
        running->settings.complain(error.message);
}

static enum MHD_Result handle(server *running, exchange *current)
{
    sweep(running, current->began_at);
    if (current->status != HUNCH_OK)
        return send_reply(running, current);
    current->status = current->found->handle(&current->answer, &current->asked, &current->error);
    if (!store_batch_has_written(running->settings.host->db))
        return send_reply(running, current);
    MHD_suspend_connection(current->asked.connection);
    current->was_held = true;
    current->next_held = running->held;
    running->held = current;
    return MHD_YES;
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
        return begin(running, current, connection, method, path);
    }
    if (*size > 0) {
        const size_t taken = *size;
        *size = 0;
        return receive(current, bytes, taken);
    }
    return current->was_held ? send_reply(running, current) : handle(running, current);
}

static void on_completed(void *context, struct MHD_Connection *connection, void **slot,
                         enum MHD_RequestTerminationCode why)
{
    (void)connection, (void)why;
    exchange *current = *slot;
    if (!current)
        return;
    buffer_free(&current->asked.body);
    reply_free(&current->answer);
    free(current);
    *slot = NULL;
    ((server *)context)->in_hand--;
}

/* As many as the system allows, leaving the database some files of its own. */
static unsigned allow_connections(void)
{
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    const rlim_t wanted = MIN(files.rlim_max, MOST_CONNECTIONS + SPARE_FILES);
    if (files.rlim_cur < wanted &&
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){wanted, files.rlim_max}) == 0)
        files.rlim_cur = wanted;
    return (unsigned)MAX(MIN(files.rlim_cur, wanted), 2 * SPARE_FILES) - SPARE_FILES;
}

hunch_status server_start(server **out, const server_settings *settings, hunch_error *error)
{
    listener listening;
    TRY(listener_open(&listening, settings->address, settings->port, error));
    server *running = calloc(1, sizeof *running);
    if (running) {
        running->settings = *settings;
        running->listening = listening;
        running->rules = (guard){listening.is_loopback, settings->address, settings->allowed_hosts};
        running->daemon = MHD_start_daemon(
            MHD_USE_AUTO | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, running,
            MHD_OPTION_LISTEN_SOCKET, listening.socket, MHD_OPTION_NOTIFY_COMPLETED, on_completed,
            running, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENT_SECONDS,
            MHD_OPTION_CONNECTION_LIMIT, allow_connections(), MHD_OPTION_END);
    }
    if (running && running->daemon) {
        *out = running;
        return HUNCH_OK;
    }
    close(listening.socket);
    free(running);
    return FAIL(error, HUNCH_NO_MEMORY, "the system has no room for the server");
}

uint16_t server_port(const server *running)
{
    return running->listening.port;
}

bool server_is_loopback(const server *running)
{
    return running->listening.is_loopback;
}

void server_turn(server *running, int patience_ms)
{
    game_host *host = running->settings.host;
    hunch_error error;
    store_begin_batch(host->db);
    MHD_run_wait(running->daemon, running->has_resumed ? 0 : patience_ms);
    const hunch_status status = store_end_batch(host->db, &error);
    if (status != HUNCH_OK) {
        games_forget();
        host_stop_lagging(host);
    }
    running->has_resumed = running->held != NULL;
    for (; running->held; running->held = running->held->next_held) {
        exchange *current = running->held;
        if (status != HUNCH_OK) {
            reply_free(&current->answer);
            current->answer = (reply){0};
            current->status = status;
            current->error = error;
        }
        MHD_resume_connection(current->asked.connection);
    }
}

void server_stop(server *running)
{
    enum { PAUSE_MS = 50 };
    const int64_t deadline = running->settings.host->now() + PARTING_SECONDS;
    running->is_stopping = true;
    const MHD_socket released = MHD_quiesce_daemon(running->daemon);
    /* The first turn brings into hand the requests that have arrived, but are not yet read. */
    do
        server_turn(running, PAUSE_MS);
    while (running->in_hand > 0 && running->settings.host->now() < deadline);
    MHD_stop_daemon(running->daemon);
    games_forget();
    if (released != MHD_INVALID_SOCKET)
        close(released);
    free(running);
}
