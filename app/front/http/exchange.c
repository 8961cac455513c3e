#include "http/exchange.h"

#include "base/memory.h"
#include "base/text.h"
#include "http/embedding.h"
#include "http/log.h"
#include "http/own_routes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    BODY_SECONDS = 60,      /* for a body that keeps trickling in */
    WORTH_READING = 1 << 20 /* of a refused body, so that the connection can be used again */
};

/* libmicrohttpd 1.0 drops every cookie if any app on this host has set one that it finds malformed,
 * so the header is read here. The value lasts until the next cookie is looked up. */
static const char *find_cookie(exchange *current, const char *name)
{
    const char *at = MHD_lookup_connection_value(current->connection, MHD_HEADER_KIND, "Cookie");
    const size_t size = strlen(name);
    for (; at && *(at += strspn(at, "; \t")); at += strcspn(at, ";")) {
        if (strncmp(at, name, size) == 0 && at[size] == '=') {
            at += size + 1;
            snprintf(current->from.cookie, sizeof current->from.cookie, "%.*s",
                     (int)strcspn(at, "; \t"), at);
            return current->from.cookie;
        }
    }
    return NULL;
}

static const char *look_up(const request *asked, request_part part, const char *name)
{
    exchange *current = asked->front;
    if (part == REQUEST_COOKIE)
        return find_cookie(current, name);
    return MHD_lookup_connection_value(
        current->connection, part == REQUEST_HEADER ? MHD_HEADER_KIND : MHD_GET_ARGUMENT_KIND,
        name);
}

static const char *header(const exchange *current, const char *name)
{
    return look_up(&current->asked, REQUEST_HEADER, name);
}

/* A proxy may add a header of its own after one that the client made up. */
static enum MHD_Result add_forwarded(void *list, enum MHD_ValueKind kind, const char *name,
                                     const char *value)
{
    (void)kind;
    if (value && text_same(name, "X-Forwarded-For"))
        buffer_format(list, "%s,", value);
    return MHD_YES;
}

static address source_of(struct MHD_Connection *connection, const char *proxies)
{
    const address peer = address_from_socket(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    buffer forwarded = {0};
    if (*proxies)
        MHD_get_connection_values(connection, MHD_HEADER_KIND, add_forwarded, &forwarded);
    const address source =
        address_behind(peer, forwarded.failed ? "" : buffer_text(&forwarded), proxies);
    buffer_free(&forwarded);
    return source;
}

static void check_size(exchange *current, uintmax_t size)
{
    const speech before = speech_choose(current->answer.wording);
    if (current->status == HUNCH_OK)
        current->status = api_check_size(&current->answer, current->found, size, &current->error);
    speech_choose(before);
}

static hunch_status admit(exchange *current, const char *method, const char *path,
                          hunch_error *error)
{
    const guard *rules = &current->from.state->settings->names;
    const char *host = header(current, "Host"), *origin = header(current, "Origin");
    current->from.site = guard_is_named_site(rules, host, origin) ? origin : NULL;
    if (guard_check(rules, host, origin, error) != HUNCH_OK) {
        current->answer.status = 403;
        return HUNCH_INVALID;
    }
    /* A page cannot read why a preflight is refused, so only the request after it is judged. */
    if (current->from.site && strcmp(method, "OPTIONS") == 0) {
        current->found = &PREFLIGHT_ROUTE;
        return HUNCH_OK;
    }
    const hunch_status routed = api_find_route(&current->found, &current->asked, &current->answer,
                                               OWN_ROUTES, method, path, error);
    TRY(caller_admit(&current->from, &current->asked, current->found, error));
    return routed;
}

bool exchange_begin(exchange *current, server_state *state, struct MHD_Connection *connection,
                    const char *method, const char *path)
{
    current->connection = connection;
    current->asked = (request){.app = state->settings->app, .look_up = look_up, .front = current};
    current->from = (caller){.source = source_of(connection, state->settings->proxies),
                             .state = state,
                             .answer = &current->answer};
    current->key = header(current, "Idempotency-Key");
    current->began_at = state_read_clock(state);
    current->status = api_find_wording(&current->answer, &current->asked, &current->error);
    const speech before = speech_choose(current->answer.wording);
    if (current->status == HUNCH_OK)
        current->status = admit(current, method, path, &current->error);
    speech_choose(before);
    const char *length = header(current, "Content-Length");
    const uintmax_t announced = length ? strtoumax(length, NULL, 10) : 0;
    check_size(current, announced);
    return current->status == HUNCH_OK ||
           (announced <= WORTH_READING && !header(current, "Expect"));
}

bool exchange_receive(exchange *current, const char *bytes, size_t size)
{
    check_size(current, current->received += size);
    if (current->status == HUNCH_OK)
        buffer_add(&current->asked.body, bytes, size);
    return !current->asked.body.failed &&
           state_read_clock(current->from.state) - current->began_at <= BODY_SECONDS;
}

void exchange_fail(exchange *current, hunch_status status, const hunch_error *error)
{
    reply_free(&current->answer);
    current->answer = (reply){.wording = current->answer.wording};
    current->status = status;
    current->error = *error;
}

static bool add_headers(struct MHD_Response *response, const reply *answer, bool is_last)
{
    static const char *const caching[] = {[CACHED_NEVER] = "no-store",
                                          [CACHED_UNTIL_CHANGED] = "no-cache",
                                          [CACHED_FOR_GOOD] =
                                              "private, max-age=31536000, immutable"};
    const char *const headers[][2] = {
        {"Content-Type", answer->type},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "same-origin"},
        {"Cache-Control", caching[answer->status < 400 ? answer->cached : CACHED_NEVER]},
        {"Connection", is_last ? "close" : NULL},
    };
    bool is_whole = !answer->headers.failed;
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        is_whole &= !headers[i][1] ||
                    MHD_add_response_header(response, headers[i][0], headers[i][1]) == MHD_YES;
    for (size_t at = 0; is_whole && at < answer->headers.size;) {
        const char *name = answer->headers.bytes + at, *value = name + strlen(name) + 1;
        is_whole = MHD_add_response_header(response, name, value) == MHD_YES;
        at += strlen(name) + strlen(value) + 2;
    }
    return is_whole;
}

static void account_for(const exchange *current)
{
    server_state *state = current->from.state;
    const double seconds = state_read_clock(state) - current->began_at;
    if (current->answer.status >= 500)
        state_complain(state, &current->error);
    metrics_count(&state->counts, current->found, current->answer.status);
    if (!current->has_waited)
        metrics_time(&state->counts, seconds);
    if (state->settings->log)
        log_request(state->settings->log, &current->from, &current->asked, current->found, seconds);
}

enum MHD_Result exchange_send(exchange *current, bool is_last)
{
    reply *answer = &current->answer;
    if (current->status != HUNCH_OK)
        reply_problem(answer, current->status, &current->error,
                      current->from.acts_as == ACTOR_OWNER);
    embedding_add_headers(answer, current->found, current->from.state->settings->names.origins,
                          current->from.site);
    account_for(current);
    /* The exchange outlasts the response, so the body need not be copied. */
    const char *bytes = answer->embedded ? answer->embedded : buffer_text(&answer->body);
    struct MHD_Response *response = MHD_create_response_from_buffer(
        answer->embedded ? answer->embedded_size : answer->body.size, (void *)bytes,
        MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    const enum MHD_Result result =
        add_headers(response, answer, is_last)
            ? MHD_queue_response(current->connection, answer->status, response)
            : MHD_NO;
    MHD_destroy_response(response);
    return result;
}

void exchange_free(exchange *current)
{
    buffer_free(&current->asked.body);
    reply_free(&current->answer);
    free(current);
}
