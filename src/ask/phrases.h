/* Finding the phrase that typed words mean. Every term of content must be in both. The rest may
 * differ a little, and each difference has a cost. */
#ifndef ASK_PHRASES_H
#define ASK_PHRASES_H

#include "ask/lexicon.h"

enum { SLIGHT_COST = 1, NOTABLE_COST = 2, MOST_COST = 3 };

typedef struct phrase_fit {
    const phrase *found; /* or NULL */
    unsigned cost;
    bool is_opposite;
    unsigned other_words; /* to choose among those of one cost */
} phrase_fit;

phrase_fit phrases_find(const lexicon *known, clause said);

/* Lists up to `most` phrases that share the rarer terms with it, the nearest first, and none that
 * means what an earlier one does. `most` is at most MOST_NEAR_PHRASES. */
enum { MOST_NEAR_PHRASES = 8 };
size_t phrases_find_near(const phrase **out, size_t most, const lexicon *known, clause said);

#endif
