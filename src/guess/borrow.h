/* A taught thing has answers to some twenty questions. For the others it borrows the average of
 * the things of the base that those answers point to: an okapi is taken to be much like a zebra. */
#ifndef GUESS_BORROW_H
#define GUESS_BORROW_H

#include "guess/beliefs.h"

/* Takes a column's lessons about taught things, once the base's beliefs in it are set. Both
 * functions are false if there is no memory. */
bool borrow_in_column(hunch_guesser *guesser, size_t question, const cell *lessons);

/* Finds lenders for the taught things that are new, or whose answers have changed. */
bool borrow_for_changed_things(hunch_guesser *guesser);

#endif
