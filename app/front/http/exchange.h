/* One request, from its headers to its reply, as libmicrohttpd hands it over. */
#ifndef HTTP_EXCHANGE_H
#define HTTP_EXCHANGE_H

#include "http/caller.h"
#include "http/jobs.h"
#include "libraries/libmicrohttpd.h"

/* Start from {0}. */
typedef struct exchange {
    struct MHD_Connection *connection; /* NULL if the client has gone while it was held */
    request asked;
    const char *key; /* its Idempotency-Key, or NULL */
    caller from;
    reply answer;
    const route *found;
    size_t received;
    double began_at;
    hunch_status status;
    hunch_error error;
    bool is_answered; /* the reply is made, and only waits to be sent */
    bool is_held;     /* until the end of the loop's turn */
    bool is_put_off;  /* and after that, with its connection suspended */
    bool has_waited;  /* for a friend */
    waiting_request waiting;

    /* See deferred.h. */
    api_outcome outcome;
    job work;
    const job *awaited_job; /* its own, or its deck's load */
    char deck[DECK_NAME_SIZE];
    unsigned loads_awaited;
    bool has_fresh_deck; /* it has waited for a load that began after it was put off */

    struct exchange *next;
} exchange;

/* Reads the headers. False if the request is refused already, and its body is not worth reading. */
bool exchange_begin(exchange *current, server_state *state, struct MHD_Connection *connection,
                    const char *method, const char *path);

/* Takes a piece of the body. False if the connection is to be dropped. */
bool exchange_receive(exchange *current, const char *bytes, size_t size);

/* Puts a failure in place of the reply that was made. */
void exchange_fail(exchange *current, hunch_status status, const hunch_error *error);

enum MHD_Result exchange_send(exchange *current, bool is_last);
void exchange_free(exchange *current);

#endif
