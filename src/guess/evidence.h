/* One round's evidence: how likely the answers so far are, for every thing and style of player.
 *
 * Likelihoods are only ever multiplied. They become integers before anything is summed over things,
 * so a round is the same in whatever order the things were taught. */
#ifndef GUESS_EVIDENCE_H
#define GUESS_EVIDENCE_H

#include "deck/part.h"
#include "guess/guesser.h"

typedef struct heard_answer {
    uint32_t question;
    hunch_answer answer;
} heard_answer;

struct hunch_round {
    const hunch_guesser *guesser;
    size_t size; /* in bytes */
    uint64_t seed;
    unsigned turn_limit, turns_used, wrong_guesses, unsures;
    by_style *likelihoods; /* by thing, times the priors and a common scale */
    double stranger;       /* the same for a thing that the deck does not have */
    unsigned unscaled;     /* answers since that scale was set */
    bool *asked, *is_rejected;
    settled decided;
    heard_answer *heard; /* the first answer to each question */
    uint32_t *rejected;
    size_t heard_count, rejected_count;

    /* Set by hunch_round_confidence and round_leaders. */
    bool is_weighed;
    float *sums;       /* by thing, over the styles */
    uint32_t *weights; /* by thing */
    uint32_t top_weight;
    uint64_t total_weight;
    double stranger_weight;
};

/* About how many bytes it holds. Like hunch_round_free, this does not read the guesser. */
size_t round_size(const hunch_round *round);

/* Before any answer: what the filter leaves out is never asked, guessed or listed. */
void round_leave_out(hunch_round *round, const deck_filter *filter);

/* How well a thing fits the answers, on a scale that only holds until the next one. */
double round_fit(const hunch_round *round, size_t thing);

/* Uses a turn, but no guess, on "close" to a thing: the right kind, but not yet the thing itself.
 */
void round_hear_close(hunch_round *round, size_t thing);

/* The share of the weight that a thing and its members hold. The round is weighed. */
double round_family_share(const hunch_round *round, size_t general);

/* Weighs the things that resemble the answers even loosely, rejected ones included. */
void round_weigh_lookalikes(hunch_round *round);

typedef struct leading_thing {
    size_t thing;
    double chance;
} leading_thing;

/* Lists up to `most` of the likeliest things, the leader first, and returns how many. */
size_t round_leaders(leading_thing *out, size_t most, hunch_round *round);

unsigned round_guesses_left(const hunch_round *round);

#endif
