/* The listening socket, opened here because libmicrohttpd would not say why it failed. */
#ifndef HTTP_LISTENER_H
#define HTTP_LISTENER_H

#include "base/error.h"

typedef struct listener {
    int socket;
    uint16_t port;
    bool is_loopback;
} listener;

hunch_status listener_open(listener *out, const char *address, uint16_t port, hunch_error *error);

#endif
