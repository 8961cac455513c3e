/* The listening socket, opened here because libmicrohttpd would not say why it failed. */
#ifndef HTTP_LISTENER_H
#define HTTP_LISTENER_H

#include "base/error.h"

typedef struct open_port {
    int socket;
    uint16_t port;
    bool is_loopback;
} open_port;

hunch_status listener_open(open_port *out, const char *host, uint16_t port, hunch_error *error);

#endif
