/* A few hundred candidates that stand for all the things of a round. A heavy thing is always among
 * them. A light one gets in by the lot of its key, and then stands for its like. */
#ifndef GUESS_SAMPLE_H
#define GUESS_SAMPLE_H

#include "guess/evidence.h"

enum {
    SAMPLE_WEIGHT = 1 << 19, /* about the sum of the weights, so that times UNIT it fits 32 bits */
    MOST_CANDIDATES = 1024
};

typedef struct sample {
    uint32_t candidates[MOST_CANDIDATES + PICKING_SLACK];
    uint32_t weights[MOST_CANDIDATES];
    size_t candidate_count;
    uint32_t total_weight;

    /* Fewer and coarser again, for the sketch. */
    draw draws[DRAWS_MOST_TIMES];
    size_t draw_count;
    uint32_t total_times;
} sample;

/* The round is weighed, and some thing has weight. */
void sample_round(sample *out, const hunch_round *round);

#endif
