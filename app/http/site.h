/* What a server keeps from one request to the next. Nothing in it has to last, so any other server
 * on the same database can take the next request. */
#ifndef HTTP_SITE_H
#define HTTP_SITE_H

#include "game/host.h"
#include "http/guard.h"
#include "http/limiter.h"
#include "http/metrics.h"
#include "http/waiting.h"

#include <stdio.h>

/* The texts that the owner has not given are "". */
typedef struct site_settings {
    game_host *host;
    const char *database; /* where the host's is, for the jobs' own connections */
    guard names;
    const char *url;     /* where players find the site */
    const char *proxies; /* those that may speak for a client */
    bool is_shared;      /* the owner is known by the token, rather than by being here */
    const json_t *fixed; /* settings that win over the stored ones */
    allowance player_limits, address_limits;
    size_t address_connections;            /* 0 is no limit */
    const char *cookie_key;                /* signs the players' cookies */
    size_t deck_budget;                    /* bytes */
    bool limits_owner;                     /* the limits also hold for an owner without a token */
    FILE *log;                             /* may be NULL */
    void (*complain)(const char *message); /* about a failure that is the server's own */
} site_settings;

typedef struct site {
    const site_settings *settings;
    double now; /* seconds, on a clock that is never set */
    json_t *stored;
    double read_at;
    hunch_status health; /* of the last try to read `stored` */
    hunch_error trouble;
    hunch_error complaint;
    double complained_at;
    limiter *limits;
    metrics counts;
    waiting_room waiting;
    struct recent_games *recent;
    const struct deferred *later;
} site;

/* Close it even after a failure. */
hunch_status site_open(site *out, const site_settings *settings, hunch_error *error);
void site_close(site *place);

/* The first is for any thread, and the second also sets `now`. */
double site_clock(void);
double site_read_clock(site *place);

/* Reads the stored settings again if they are half a second old, or `at_once`. That also shows
 * whether the database is there. */
hunch_status site_refresh(site *place, bool at_once, hunch_error *error);

/* A setting of store/settings.h, or "". */
const char *site_setting(const site *place, const char *name);
bool site_learns(const site *place);

/* Unless the owner has chosen, review is on for a shared server, and for a stranger on any. */
bool site_reviews(const site *place, bool is_for_stranger);

/* Tells the owner of a failure, unless it has just been told. */
void site_complain(site *place, const hunch_error *error);

#endif
