/* The HTTP server. Its loop runs on the caller's thread, which alone uses the settings' core. Slow
 * work goes to threads with cores of their own. */
#ifndef HTTP_SERVER_H
#define HTTP_SERVER_H

#include "http/listener.h"
#include "http/server_state.h"

typedef struct server server;

/* Takes the listener's socket. The settings must outlast the server. */
hunch_status server_start(server **out, const server_settings *settings, open_port listening,
                          hunch_error *error);

/* Answers the requests that have come, waiting for some at most this long or until a signal. */
void server_turn(server *running, int patience_ms);

/* Takes no more connections, gives the requests in hand some seconds to finish, and frees it. If a
 * job is still running then, it ends the process. */
void server_stop(server *running);

#endif
