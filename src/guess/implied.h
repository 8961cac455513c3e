/* A question whose answer follows from an earlier one can still tell something, since that one may
 * have been a slip. But to the player it looks like not listening. */
#ifndef GUESS_IMPLIED_H
#define GUESS_IMPLIED_H

#include "guess/sample.h"

/* Whether the deck gives one answer to the question for next to every thing that fits some earlier
 * answer. An earlier answer that most of the candidates do not fit no longer counts, unless a large
 * consensus deck has not one exception. One on which the raters disagreed never counts. */
bool question_is_implied(const hunch_round *round, const sample *drawn, size_t question);

#endif
