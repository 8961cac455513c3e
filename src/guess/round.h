/* One round's evidence: a score for every thing, and the candidates that the scores leave. */
#ifndef GUESS_ROUND_H
#define GUESS_ROUND_H

#include "guess/guesser.h"

typedef struct candidate {
    uint32_t thing, weight;
} candidate;

struct hunch_round {
    const hunch_guesser *guesser;
    uint64_t seed;
    unsigned turn_limit, turns_used, wrong_guesses;
    int32_t *scores;        /* a log-likelihood for each thing */
    int32_t stranger_score; /* and one for a thing that the deck does not have */
    bool *rejected, *asked;

    /* Set by round_weigh. */
    candidate *candidates;
    size_t candidate_count, leader;
    uint64_t total_weight;
    double stranger_weight;
};

/* Turns the scores of the things not yet rejected into candidates. */
void round_weigh(hunch_round *round);

/* Weighs the things that resemble the answers even loosely, rejected ones included. */
void round_weigh_lookalikes(hunch_round *round);

typedef struct leading_thing {
    size_t thing;
    double chance;
} leading_thing;

/* Lists up to `most` of the likeliest things, the leader first, and returns how many. */
size_t round_leaders(leading_thing *out, size_t most, hunch_round *round);

unsigned round_guesses_left(const hunch_round *round);

/* A question worth asking about the thing that the player revealed (HUNCH_NONE for a new one):
 * its cell is unknown, and it tells the thing from its lookalikes. HUNCH_NONE if there is none. */
size_t round_follow_up(hunch_round *round, size_t thing);

#endif
