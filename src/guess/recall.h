/* A cell with one answer has the grade that its belief's stance stands for. Only lessons need the
 * grades, so a prepared column of such cells goes without them until a lesson does. */
#ifndef GUESS_RECALL_H
#define GUESS_RECALL_H

#include "guess/beliefs.h"

/* Turns grades into how they differ from the likely ones, which is mostly zeros, or back again. */
void recall_flip(uint8_t *restrict grades, const belief *restrict beliefs, const study *base);

/* Gives a column its grades, if they were deferred. Call it before they are read, and before the
 * column's beliefs about the base change. Guessers that share a study may call it at the same time.
 * False if there is no memory. */
bool recall_grades(const hunch_guesser *guesser, size_t question);

/* The same for all that a column is predicted from: itself and the related ones. */
bool recall_predictors(const hunch_guesser *guesser, size_t question);

#endif
