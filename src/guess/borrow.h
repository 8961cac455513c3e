/* A taught thing has answers to some twenty questions. For the others it borrows the average of
 * the things of the base that those answers point to: an okapi is taken to be much like a zebra. */
#ifndef GUESS_BORROW_H
#define GUESS_BORROW_H

#include "guess/guesser.h"

/* Takes a column's lessons about taught things, once the base's beliefs in it are set. */
hunch_status borrow_in_column(hunch_guesser *guesser, size_t question, const cell *lessons,
                              hunch_error *error);

/* Finds lenders for the taught things that are new, or whose answers have changed. */
void borrow_for_changed_things(hunch_guesser *guesser);

#endif
