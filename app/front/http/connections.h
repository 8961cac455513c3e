/* Counts each address's open connections, so that no one address can take them all. */
#ifndef HTTP_CONNECTIONS_H
#define HTTP_CONNECTIONS_H

#include "base/map.h"
#include "http/address.h"

/* Start from {.most = ..., .proxies = ...}. */
typedef struct connection_counts {
    size_t most;         /* for one address; 0 is no limit */
    const char *proxies; /* these carry many clients' connections, and have no limit */
    map open;
} connection_counts;

bool connections_have_room(const connection_counts *counts, const struct sockaddr *peer);
void connections_add(connection_counts *counts, const struct sockaddr *peer);
void connections_remove(connection_counts *counts, const struct sockaddr *peer);

#endif
