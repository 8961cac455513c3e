/* The solver's memory: an open-addressed table from positions to values, 18 bytes a slot. A map
 * would take over 64. Start from {0}. */
#ifndef DUEL_MEMO_H
#define DUEL_MEMO_H

#include <hunch/duel.h>

/* The first word is never 0, which marks a free slot. */
typedef struct memo_key {
    uint64_t first, second;
    unsigned kind; /* below 4 */
} memo_key;

typedef struct memo {
    struct memo_words *words;
    uint16_t *entries; /* the kind in the top two bits, the value below */
    size_t count, slots;
} memo;

/* -1 if the key is absent. */
int memo_get(const memo *table, memo_key key);

/* Adds or replaces a value below 2^14. */
hunch_status memo_put(memo *table, memo_key key, unsigned value);

void memo_free(memo *table);

#endif
