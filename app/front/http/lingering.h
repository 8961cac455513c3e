/* Connections that were refused while their client is still sending. Closing one with unread bytes
 * would reset it, and the client would see a broken pipe in place of the reply. So what comes is
 * read and dropped, for a while. */
#ifndef HTTP_LINGERING_H
#define HTTP_LINGERING_H

#include <stddef.h>

enum { MOST_LINGERING = 16 };

/* Start from {0}. */
typedef struct lingering {
    struct {
        int socket;
        double deadline;
    } each[MOST_LINGERING];
    size_t count;
} lingering;

/* Keeps the connection open beyond its own socket, if there is room. */
void lingering_add(lingering *all, int socket, double now);

/* Drops what has come, without waiting, and closes those that have ended or are out of time. */
void lingering_drain(lingering *all, double now);

#endif
