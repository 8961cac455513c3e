/* Requests that wait for a game's next move. They cost nothing until that game moves. */
#ifndef HTTP_WAITING_H
#define HTTP_WAITING_H

#include "store/store.h"

typedef struct waiter {
    int64_t game, revision; /* the game's number, or 0 for a request that does not wait */
    double deadline;
    void *owner;
    struct waiter *next;
} waiter;

enum { WAITING_LISTS = 4096 };

/* Start from {0}. The waiters belong to their requests. */
typedef struct waiting_room {
    waiter *lists[WAITING_LISTS];
    waiter *woken;
    size_t count;
} waiting_room;

void waiting_add(waiting_room *room, waiter *added);

/* These wake those who wait for one game, those whose time is up, and those whose game another
 * process has moved in. */
void waiting_wake(waiting_room *room, int64_t game);
void waiting_expire(waiting_room *room, double now);
void waiting_hear_news(waiting_room *room, store *db);

/* Takes out one that has been woken, or gives NULL. */
waiter *waiting_next_woken(waiting_room *room);

#endif
