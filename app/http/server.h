/* The HTTP server. It answers every request on the caller's thread, so the host needs no lock. */
#ifndef HTTP_SERVER_H
#define HTTP_SERVER_H

#include "game/host.h"

typedef struct server server;

/* The texts and the host must outlast the server. */
typedef struct server_settings {
    const char *address;
    uint16_t port; /* 0 picks one */
    const char *allowed_hosts;
    game_host *host;
    void (*complain)(const char *message); /* about a failure that is the server's own */
} server_settings;

hunch_status server_start(server **out, const server_settings *settings, hunch_error *error);
uint16_t server_port(const server *running);
bool server_is_loopback(const server *running);

/* Answers the requests that have come, waiting for some at most this long or until a signal. */
void server_turn(server *running, int patience_ms);

/* Takes no more connections, gives the requests in hand some seconds to finish, and frees it. */
void server_stop(server *running);

#endif
