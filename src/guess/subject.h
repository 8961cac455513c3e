/* What a question calls the thing. It is "it" at first, and "this person" or "your character" once
 * the answers have shown that, by the subjects that the deck's questions bring. */
#ifndef GUESS_SUBJECT_H
#define GUESS_SUBJECT_H

#include "guess/round.h"

/* Appends a question's text with the subject that fits the round, whichever one it was written
 * with. */
void subject_add_wording(buffer *out, hunch_round *round, size_t question);

#endif
