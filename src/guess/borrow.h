/* A taught thing has answers to some twenty questions. For the others it borrows the average of
 * the well-known things that those answers point to: an okapi is taken to be much like a zebra. */
#ifndef GUESS_BORROW_H
#define GUESS_BORROW_H

#include "guess/guesser.h"

/* Reads only known cells and writes only unknown ones, so repeating it changes nothing. */
hunch_status borrow_for_taught_things(hunch_guesser *guesser, hunch_error *error);

#endif
