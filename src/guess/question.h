/* The question that tells most about the thing. The sketch gives every question a rough worth, and
 * the best few are then weighed on the beliefs themselves. */
#ifndef GUESS_QUESTION_H
#define GUESS_QUESTION_H

#include "guess/evidence.h"

typedef struct choice {
    size_t question;   /* HUNCH_NONE if none is left */
    double bits;       /* what it tells, if the player knows the answer */
    double hoped_bits; /* less, if "don't know" has steered away from it */
} choice;

/* The round is weighed. Passes over the questions already asked, settled or implied. */
choice best_question(const hunch_round *round);

/* The same when no guess will follow. It also passes over the questions that the deck can answer
 * for `subject`, which may be HUNCH_NONE. */
size_t best_follow_up(const hunch_round *round, size_t subject);

#endif
