/* The answer model: how likely a player of each style is to give each answer, for each belief. */
#ifndef GUESS_MODEL_H
#define GUESS_MODEL_H

#include "deck/cell.h"
#include "guess/kernels.h"

enum {
    UNIT = 1 << 12 /* a chance of 1, or one bit */
};

typedef struct model {
    by_style yes[BELIEFS];
    by_style likelihood[HUNCH_YES + 1][BELIEFS];
    float level_chance[LEVELS];
    float log_odds[UNIT + 1];   /* by chance, and finite at both ends */
    uint16_t entropy[UNIT + 1]; /* by chance */
    uint8_t shade[BELIEFS];     /* a belief in four bits */
    palette shades;
} model;

void model_init(model *out, const tuning *tuned);

/* `chance` is from 0 to 1. */
static inline float model_log_odds(const model *tables, float chance)
{
    return tables->log_odds[(int)(chance * UNIT + 0.5F)];
}

/* The belief in a cell that was expected to be yes with `chance`, as firmly as `answers` would
 * make it, and then had `lessons`. */
belief belief_after_lessons(cell base, cell lessons, float chance, float answers);

/* What the deck would answer, or HUNCH_UNKNOWN. */
hunch_answer belief_answer(belief held);

float chance_of_log_odds(float log_odds);

/* The entropy of a yes-or-no event, in bits. */
double entropy_bits(double chance);

#endif
