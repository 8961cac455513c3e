/* One round's evidence: how likely the answers so far are, for every thing and style of player.
 *
 * Likelihoods are only ever multiplied. They become integers before anything is summed over things,
 * so a round is the same in whatever order the things were taught. */
#ifndef GUESS_EVIDENCE_H
#define GUESS_EVIDENCE_H

#include "deck/part.h"
#include "guess/guesser.h"

typedef struct heard_answer {
    uint16_t question;
    uint8_t answer; /* a hunch_answer */
} heard_answer;

typedef struct open_question {
    uint16_t question;
    int16_t rough_bits; /* what the sketch says that it tells */
} open_question;

/* It is one allocation, with its arrays after it. */
struct hunch_round {
    const hunch_guesser *guesser;
    size_t size; /* in bytes */
    uint64_t seed;
    unsigned turn_limit, turns_used, wrong_guesses, unsures;
    by_style *likelihoods; /* by thing, times the priors and a common scale */
    double stranger;       /* the same for a thing that the deck does not have */
    unsigned unscaled;     /* answers since that scale was set */
    uint8_t *halvings;     /* of each question's worth; see steer.h */
    uint64_t *rejected;    /* a bit for each thing */
    bool has_rejected;
    settled decided;
    heard_answer *heard; /* the first answer to each question */
    size_t heard_count;
    size_t close_thing; /* the last guess that was close, or HUNCH_NONE */

    /* Scratch for choosing a question. */
    open_question *open; /* room for every question */
    /* These two are empty unless the guesser has sparse columns. */
    belief *spread;  /* room for two of those */
    uint16_t *times; /* by thing, and all zeros between uses */

    /* By thing: its sum over the styles, which hunch_round_confidence and hunch_round_candidates
     * turn into its weight. The fields after it are set with the weights. */
    enum { HOLDS_NOTHING, HOLDS_SUMS, HOLDS_WEIGHTS } holds;
    union {
        float *sums;
        uint32_t *weights;
    };
    uint32_t top_weight;
    uint64_t total_weight;
    double stranger_weight;
};

/* About how many bytes it holds. Like hunch_round_free, this does not read the guesser. */
size_t round_size(const hunch_round *round);

/* A question's beliefs. They last until the next call with the same `slot`, which is 0 or 1. */
static inline const belief *round_beliefs(const hunch_round *round, size_t question, size_t slot)
{
    const guesser_column *column = &round->guesser->columns[question];
    const size_t things = round->guesser->thing_count;
    return column->beliefs ? column->beliefs
                           : column_beliefs(column, things, round->spread + slot * things);
}

/* Before any answer: what the filter leaves out is never asked, guessed or listed. */
void round_leave_out(hunch_round *round, const deck_filter *filter);

/* How well a thing fits the answers, on a scale that only holds until the next one. */
double round_fit(const hunch_round *round, size_t thing);

/* The share of the weight that a thing and its members hold. The round is weighed. */
double round_family_share(const hunch_round *round, size_t general);

/* Weighs the things that resemble the answers even loosely, rejected ones included. */
void round_weigh_lookalikes(hunch_round *round);

unsigned round_guesses_left(const hunch_round *round);

#endif
