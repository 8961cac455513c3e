/* The answer model: how likely a player is to give each answer, for each belief about a cell.
 *
 * A belief is one byte: bit 0 says that the deck has answers for the cell, and the other seven are
 * the share of yeses that is expected, its level. Everything here is tabled in integers, so sums
 * come out the same in any order. */
#ifndef GUESS_MODEL_H
#define GUESS_MODEL_H

#include "deck/cell.h"

enum {
    LEVELS = 128,
    NAT = 64,           /* a log-likelihood of 1 */
    UNIT = 1 << 12,     /* a chance of 1, or one bit */
    DOUBT_SHIFT = 32,   /* of the entropy in a forecast */
    FAINTEST = 14 * NAT /* a thing this far behind the leader has no weight */
};

typedef uint8_t belief;

typedef struct model {
    int32_t evidence[HUNCH_YES + 1][LEVELS]; /* log-likelihood of an answer */
    uint64_t forecast[2 * LEVELS]; /* by belief: the chance of a yes, and above it its entropy */
    uint32_t weight[FAINTEST];     /* by log-likelihood behind the leader */
} model;

static inline unsigned belief_level(belief held)
{
    return held >> 1;
}

static inline bool belief_is_known(belief held)
{
    return held & 1;
}

static inline belief belief_borrowed(unsigned level)
{
    return (belief)(level << 1);
}

void model_init(model *out);

/* The belief that a cell's answers give, in a column whose known cells average `usual_level`. */
belief belief_from_cell(cell counted, unsigned usual_level);

/* The level of a cell's answers as they stand. It must have some. */
unsigned level_of_cell(cell counted);

/* The entropy of a yes-or-no event, in bits. */
double entropy_bits(double chance);

#endif
