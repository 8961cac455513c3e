/* In the last turns it matters less how much a question tells than whether it brings the thing
 * within reach of the guesses that are left. */
#ifndef GUESS_ENDGAME_H
#define GUESS_ENDGAME_H

#include "guess/sample.h"

enum { MOST_CONTENDERS = 64 };

/* It has no contenders while the end is far off. */
typedef struct endgame {
    uint32_t things[MOST_CONTENDERS], weights[MOST_CONTENDERS]; /* the heaviest candidates */
    size_t count;
    uint32_t leaders[HUNCH_GUESSES]; /* the largest of those weights */
    unsigned guesses;
    double bits_per_weight;
} endgame;

void endgame_begin(endgame *out, const hunch_round *round, const sample *drawn, unsigned guesses);

/* What a question is expected to add to the chance of the guesses, as the bits that this is worth.
 * The low half of each `forecast` is that belief's chance of a yes. */
double endgame_bits(const endgame *plan, const guesser_column *column,
                    const uint64_t forecast[BELIEFS]);

#endif
