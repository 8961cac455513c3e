/* Rate limits, in a table of fixed size. A whole minute's allowance may be spent at once, and comes
 * back evenly. */
#ifndef HTTP_LIMITER_H
#define HTTP_LIMITER_H

#include "base/error.h"

typedef enum limited { LIMITED_REQUESTS, LIMITED_GAMES, LIMITED_LESSONS, LIMITED_KINDS } limited;

/* How many of each kind a minute; 0 is no limit. */
typedef struct allowance {
    unsigned of[LIMITED_KINDS];
} allowance;

/* Whose count it is, and how many a minute they may have. */
typedef struct account {
    const void *name;
    size_t size;
    unsigned limit;
} account;

typedef struct limiter limiter;

/* NULL if there is no memory. */
limiter *limiter_new(void);
void limiter_free(limiter *counts);

/* Counts one act against all the accounts and returns 0. If any lacks room, counts it against none
 * and returns the seconds until there will be. */
unsigned limiter_charge(limiter *counts, limited kind, const account *accounts, size_t count,
                        double now);

#endif
