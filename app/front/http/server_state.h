/* What a server keeps from one request to the next. Nothing in it has to last, so any other server
 * on the same database can take the next request. */
#ifndef HTTP_SERVER_STATE_H
#define HTTP_SERVER_STATE_H

#include "core/settings.h"
#include "http/guard.h"
#include "http/limiter.h"
#include "http/metrics.h"
#include "http/waiting.h"

#include <stdio.h>

/* The texts that the owner has not given are "". */
typedef struct server_settings {
    core *app;
    const char *database; /* where the core's is, for the jobs' own connections */
    guard names;
    const char *url;     /* where players find the server */
    const char *proxies; /* those that may speak for a client */
    bool is_shared;      /* the owner is known by the token, rather than by being here */
    switches fixed;      /* those that win over the stored ones */
    allowance player_limits, address_limits;
    size_t address_connections;            /* 0 is no limit */
    const char *cookie_key;                /* signs the players' cookies */
    size_t deck_budget;                    /* bytes */
    bool limits_owner;                     /* the limits also hold for an owner without a token */
    const char *one_file_places[3];        /* where hunch.html may be, up to a NULL */
    FILE *log;                             /* may be NULL */
    void (*complain)(const char *message); /* about a failure that is the server's own */
} server_settings;

typedef struct server_state {
    const server_settings *settings;
    double now; /* seconds, on a clock that is never set */
    stored_settings stored;
    double read_at;
    hunch_status health; /* of the last try to read `stored` */
    hunch_error trouble;
    hunch_error complaint;
    double complained_at;
    limiter *limits;
    metrics counts;
    waiting_room waiting;
    const struct deferred *later;
} server_state;

/* Close it even after a failure. */
hunch_status state_open(server_state *out, const server_settings *settings, hunch_error *error);
void state_close(server_state *state);

/* The first is for any thread, and the second also sets `now`. */
double steady_clock(void);
double state_read_clock(server_state *state);

/* Reads the stored settings again if they are half a second old, or `at_once`. That also shows
 * whether the database is there. */
hunch_status state_refresh(server_state *state, bool at_once, hunch_error *error);

bool state_learns(const server_state *state);

/* Unless the owner has chosen, review is on for a shared server, and for a stranger on any. */
bool state_reviews(const server_state *state, bool is_for_stranger);

/* Tells the owner of a failure, unless it has just been told. */
void state_complain(server_state *state, const hunch_error *error);

#endif
