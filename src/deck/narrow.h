/* Counting the pairs of things that too few questions tell apart. */
#ifndef DECK_NARROW_H
#define DECK_NARROW_H

#include "base/progress.h"
#include "deck/row_index.h"

enum { SAFE_MARGIN = 3 }; /* clear differences, with which one slip does not confuse two things */

/* A pair with a general thing counts only if nothing tells it apart, and neither of the two is a
 * member of the other. */
uint64_t narrow_count_pairs(const row_index *index, progress *listener);

#endif
