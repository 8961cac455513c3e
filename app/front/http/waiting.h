/* Requests that wait for a game's next move. They cost nothing until that game moves. */
#ifndef HTTP_WAITING_H
#define HTTP_WAITING_H

#include "core/batch.h"

typedef struct waiting_request {
    int64_t game, revision; /* the game's number, and what has been seen of it */
    double deadline;
    void *owner;
    struct waiting_request *next;
} waiting_request;

enum { WAITING_LISTS = 4096 };

/* Start from {0}. The entries belong to their requests. */
typedef struct waiting_room {
    waiting_request *lists[WAITING_LISTS];
    waiting_request *woken;
    size_t count;
} waiting_room;

void waiting_add(waiting_room *room, waiting_request *added);

/* These wake those who wait for one game, those whose time is up, and those whose game another
 * process has moved in. */
void waiting_wake(waiting_room *room, int64_t game);
void waiting_expire(waiting_room *room, double now);
void waiting_hear_news(waiting_room *room, core *app);

/* Takes out one that has been woken, or gives NULL. */
waiting_request *waiting_next_woken(waiting_room *room);

#endif
