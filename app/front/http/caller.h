/* Who has sent a request, and what they may do. */
#ifndef HTTP_CALLER_H
#define HTTP_CALLER_H

#include "api/api.h"
#include "http/address.h"
#include "http/player_cookie.h"
#include "http/server_state.h"

typedef struct caller {
    address source;
    const char *site; /* the Origin of the page that sent it, if --allow-origin names that */
    /* It comes from a page of another site, or from the web app in a frame. Its cookies, and its
     * being at this machine, then count for nothing, since the owner may only be visiting. */
    bool is_embedded;
    actor_role acts_as;
    bool has_token;                  /* the owner's, rather than just being on loopback */
    bool has_cookie;                 /* it came with one that this server gave out */
    char browser[BROWSER_NAME_SIZE]; /* a name made from the cookie, which cannot be had back from
                                        it */
    char sender[BROWSER_NAME_SIZE];  /* that name, or the bot's or the owner's */
    char player[LONGEST_PLAYER + 1]; /* the sender, or whom it speaks for */
    char origin[ORIGIN_SIZE];
    char cookie[128]; /* the last one that was looked up */

    unsigned charges_paid; /* so that a request that is put off pays each only once */

    server_state *state;
    reply *answer;
} caller;

/* Finds out who it is, counts the request, and fails with 401, 403 or 429 if the route is not for
 * them just now. It comes with only its source, site, state and answer. `found` may be NULL. */
hunch_status caller_admit(caller *from, const request *asked, const route *found,
                          hunch_error *error);

/* By the settings as they are now, so only the loop may call it. */
actor caller_to_actor(caller *from);

/* Compares a secret in a time that tells nothing about it. An empty one matches nothing. */
bool secret_matches(const char *secret, const char *shown);

#define OWNER_COOKIE "hunch_owner"

/* An empty value removes the cookie. */
void caller_set_cookie(const caller *from, const char *name, const char *value);

#endif
