/* Keeps other sites from driving the server through a player's browser. */
#ifndef HTTP_GUARD_H
#define HTTP_GUARD_H

#include "base/error.h"

typedef struct guard {
    bool is_loopback;     /* the server listens there only */
    const char *listened; /* the name or address that it was told to listen on */
    const char *allowed;  /* more names, with commas between */
    const char *url;      /* where players find it, or "" */
    const char *origins;  /* the other sites that may play: see origins.h */
} guard;

/* Whether a text will do as `url`. */
hunch_status guard_check_url(const char *url, hunch_error *error);

/* Takes the request's Host and Origin headers, either of which may be NULL. */
hunch_status guard_check(const guard *rules, const char *host, const char *origin,
                         hunch_error *error);

/* Whether those headers come from a page of another site, which the owner has named. */
bool guard_is_named_site(const guard *rules, const char *host, const char *origin);

#endif
