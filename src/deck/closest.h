/* Finding the pairs of things that the fewest questions tell apart. */
#ifndef DECK_CLOSEST_H
#define DECK_CLOSEST_H

#include "base/progress.h"
#include "deck/row_index.h"

enum { MOST_CLOSE_PAIRS = 10 };

typedef struct close_pair {
    size_t first, second, differences;
} close_pair;

typedef struct closest_pairs {
    close_pair pairs[MOST_CLOSE_PAIRS];
    size_t count;
    /* HUNCH_NONE if these are the closest. Otherwise a pair with more differences than this, which
     * is at least 2, may have been missed. */
    size_t sure_within;
} closest_pairs;

/* Up to this many things, the list is always of the closest. */
enum { ALWAYS_SURE_THINGS = 6000 };

/* Lists them by their differences, then by their second thing, then by their first. It leaves out
 * two of one group of twins, a thing with its own member, and a general thing with any that it
 * differs from. */
hunch_status closest_find_pairs(closest_pairs *out, const row_index *index,
                                const size_t *first_twin, progress *listener, hunch_error *error);

#endif
