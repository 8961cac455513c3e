/* The cookie that tells one browser from another: a random token, and the server's signature of it.
 * A cookie that anyone could make up would be a new player, with a new allowance, for nothing. */
#ifndef HTTP_PLAYER_COOKIE_H
#define HTTP_PLAYER_COOKIE_H

#include "core/core.h"

#define PLAYER_COOKIE "hunch_player"
/* Carries the same value, both ways, for a page of another site, which has no cookies here. */
#define PLAYER_HEADER "Hunch-Player"

enum {
    SIGNATURE_DIGITS = 32,
    PLAYER_COOKIE_SIZE = TOKEN_SIZE + SIGNATURE_DIGITS,
    BROWSER_NAME_SIZE = 24
};

/* These two read only the token, with which a cookie starts. */
void player_cookie_sign(char out[PLAYER_COOKIE_SIZE], const char *token, const char *key);
/* A lasting name, from which the token cannot be had back. */
void player_cookie_name(char out[BROWSER_NAME_SIZE], const char *token);

bool player_cookie_is_signed(const char *cookie, const char *key);

/* A token that is always the same for one Idempotency-Key from one network, by its name. */
void player_token_for_request(char out[TOKEN_SIZE], const char *origin, const char *request_key,
                              const char *key);

/* Names a network so that only a holder of the key can tell which it is. */
enum { ORIGIN_SIZE = sizeof "net-" + 12 };
void player_origin_name(char out[ORIGIN_SIZE], const void *network, size_t size, const char *key);

#endif
