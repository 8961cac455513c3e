/* An account is one number: the time by which all that it has spent will have come back. */
#include "http/limiter.h"

#include "base/memory.h"

#include <math.h>
#include <pthread.h>
#include <sodium.h>
#include <stdlib.h>

enum { SLOTS = 1 << 16, PROBES = 8, MINUTE = 60 };

typedef struct slot {
    uint64_t hash;
    double clear_at;
} slot;

struct limiter {
    pthread_mutex_t lock;
    /* Secret, so that nobody can choose names that crowd out another's. */
    uint8_t keys[LIMITED_KINDS][crypto_shorthash_KEYBYTES];
    slot slots[SLOTS];
};

limiter *limiter_new(void)
{
    limiter *made = sodium_init() < 0 ? NULL : calloc(1, sizeof *made);
    if (!made)
        return NULL;
    pthread_mutex_init(&made->lock, NULL);
    randombytes_buf(made->keys, sizeof made->keys);
    return made;
}

void limiter_free(limiter *counts)
{
    if (counts)
        pthread_mutex_destroy(&counts->lock);
    free(counts);
}

/* In a full table, the account that owes least is forgiven. */
static slot *slot_of(limiter *counts, limited kind, const account *wanted)
{
    uint64_t hash;
    crypto_shorthash((uint8_t *)&hash, wanted->name, wanted->size, counts->keys[kind]);
    slot *idlest = &counts->slots[hash % SLOTS];
    for (uint64_t i = 0; i < PROBES; i++) {
        slot *each = &counts->slots[(hash + i) % SLOTS];
        if (each->hash == hash)
            return each;
        idlest = each->clear_at < idlest->clear_at ? each : idlest;
    }
    *idlest = (slot){hash};
    return idlest;
}

static double after_one_more(const slot *own, const account *spender, double now)
{
    return MAX(own->clear_at, now) + (double)MINUTE / spender->limit;
}

static unsigned charge(limiter *counts, limited kind, const account *accounts, size_t count,
                       double now)
{
    const double rounding = 1e-6;
    double wait = 0;
    for (const account *each = accounts; each < accounts + count; each++)
        if (each->limit)
            wait =
                fmax(wait, after_one_more(slot_of(counts, kind, each), each, now) - now - MINUTE);
    if (wait > rounding)
        return (unsigned)ceil(wait);
    for (const account *each = accounts; each < accounts + count; each++) {
        slot *own = each->limit ? slot_of(counts, kind, each) : NULL;
        if (own)
            own->clear_at = after_one_more(own, each, now);
    }
    return 0;
}

unsigned limiter_charge(limiter *counts, limited kind, const account *accounts, size_t count,
                        double now)
{
    pthread_mutex_lock(&counts->lock);
    const unsigned seconds = charge(counts, kind, accounts, count, now);
    pthread_mutex_unlock(&counts->lock);
    return seconds;
}
