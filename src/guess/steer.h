/* "Don't know" steers a round away from the questions that its player is unlikely to know either:
 * the rest of that topic, the other numbers, and the questions that go closely with it. */
#ifndef GUESS_STEER_H
#define GUESS_STEER_H

#include "guess/evidence.h"

/* Sets the round's `halvings`, after it has heard the first answer to a question. */
void steer_round(hunch_round *round);

#endif
