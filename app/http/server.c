/* libmicrohttpd calls `on_request` once with the headers, once for each piece of the body, and once
 * more at its end. A reply to the first call closes the connection, so that is only for a body that
 * must not be read. */
#include "http/server.h"

#include "base/memory.h"
#include "http/games.h"
#include "http/guard.h"
#include "http/listener.h"
#include "http/request.h"
#include "store/games.h"

#include <inttypes.h>
#include <microhttpd.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum {
    SILENT_SECONDS = 15,  /* before a connection is closed */
    BODY_SECONDS = 60,    /* for a body that keeps trickling in */
    PARTING_SECONDS = 10, /* for the requests in hand, when stopping */
    SWEEP_SECONDS = 3600,
    MOST_CONNECTIONS = 10000,
    SPARE_FILES = 32,
    STACK_BYTES = 16 << 20 /* the deepest tree recurses through 2 MiB, and more when sanitised */
};

struct server {
    server_settings settings;
    listener listening;
    guard rules;
    struct MHD_Daemon *daemon;
    atomic_int in_hand;
    atomic_bool is_stopping;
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
        {"Cache-Control", "no-store"},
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
    sweep(running, current->began_at);
    if (current->status == HUNCH_OK)
        current->status =
            current->found->handle(&current->answer, &current->asked, &current->error);
    return send_reply(running, current);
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
            MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL, on_request, running,
            MHD_OPTION_LISTEN_SOCKET, listening.socket, MHD_OPTION_NOTIFY_COMPLETED, on_completed,
            running, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENT_SECONDS,
            MHD_OPTION_CONNECTION_LIMIT, allow_connections(), MHD_OPTION_THREAD_STACK_SIZE,
            (size_t)STACK_BYTES, MHD_OPTION_END);
    }
    if (running && running->daemon) {
        *out = running;
        return HUNCH_OK;
    }
    close(listening.socket);
    free(running);
    return FAIL(error, HUNCH_NO_MEMORY, "the system has no room for the server's thread");
}

uint16_t server_port(const server *running)
{
    return running->listening.port;
}

bool server_is_loopback(const server *running)
{
    return running->listening.is_loopback;
}

void server_stop(server *running)
{
    enum { PAUSES_A_SECOND = 20 };
    running->is_stopping = true;
    const MHD_socket released = MHD_quiesce_daemon(running->daemon);
    /* The first pause lets requests that have arrived, but are not yet read, come into hand. */
    int pauses = 0;
    do
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / PAUSES_A_SECOND}, NULL);
    while (running->in_hand > 0 && ++pauses < PARTING_SECONDS * PAUSES_A_SECOND);
    MHD_stop_daemon(running->daemon);
    games_forget();
    if (released != MHD_INVALID_SOCKET)
        close(released);
    free(running);
}
