/* A round of the guesser. evidence.h has what it has heard, and this file decides what to do next:
 * ask, guess, or give up. */
#ifndef GUESS_ROUND_H
#define GUESS_ROUND_H

#include "guess/evidence.h"

/* A question worth asking about the thing that the player revealed (HUNCH_NONE for a new one):
 * its cell is unknown, and it tells the thing from its lookalikes. HUNCH_NONE if there is none. */
size_t round_follow_up(hunch_round *round, size_t thing);

#endif
