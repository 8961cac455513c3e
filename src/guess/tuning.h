/* The numbers that were chosen by measuring; bench/cases.h says on which things. They are a value
 * so that the benchmark can take one idea out at a time. docs/guesser.md says what each idea
 * contributes. */
#ifndef GUESS_TUNING_H
#define GUESS_TUNING_H

#include <hunch/guess.h>

/* Ways of answering. A round weighs them all, and the answers show which fits. The first three
 * differ in how readily they say yes, and the last answers as the deck's author would. */
enum { STYLE_STRICT, STYLE_USUAL, STYLE_LENIENT, STYLE_FAITHFUL, STYLES };

typedef struct tuning {
    /* From cells to beliefs */
    float prediction_answers; /* what the rest of the deck predicts counts as this many answers, */
    float erratic_boost;      /* and more in a column that strays far from its predictions */
    float related_share;      /* of the prediction, from related questions and not similar things */
    float prediction_pull;    /* on the log-odds, however many answers the cell has */
    float lean_correction;    /* lowers a column in which the author said yes to much */
    float sharpness, shift;   /* of the log-odds */
    float dissent_shrink;     /* towards the average, in a column whose raters disagreed */
    float dissent_lift; /* on its log-odds, since a stranger sees yeses that all of them missed */
    float dissent_penalty; /* on asking such a question */

    /* From beliefs to answers */
    float yes_against_deck, no_against_deck;
    float style_shift[STYLE_FAITHFUL], style_prior[STYLES];
    float faithful_yes[HUNCH_YES + 1]; /* by the deck's answer, with "maybe" in the middle */
    float consensus_odds, consensus_yes[HUNCH_YES + 1]; /* see tuning_for_consensus */
    float unsure[HUNCH_YES + 1]; /* how likely "don't know" is, beside that of a maybe */
    float telling_unsures;       /* after this many, "don't know" tells half as much */
    float hedge_odds;            /* "probably" is this much likelier of a doubtful cell */

    /* Lessons */
    float shift_spread, slope_spread; /* how far lessons are expected to move a whole column */
    float settling; /* of the strict and lenient priors, the part that many lessons give to the
                       usual */
    float belief_answers;          /* a belief withstands lessons like this many answers, */
    float borrowed_answers;        /* or this many if the base says nothing of the cell */
    float lent_share;              /* of a taught thing's beliefs, from its lookalikes */
    float lender_softening;        /* scales log-likelihoods, so that several things lend */
    float game_gain, taught_prior; /* beside the popularity of an average thing */

    /* Play */
    float sure_enough[HUNCH_GUESSES + 1]; /* the leader's share for a guess, by the guesses left */
    float win_bits;       /* on the last question, a sure win is worth this many bits */
    float opening_slack;  /* on the first turns, the seed raises each question's worth up to this */
    float stranger_odds;  /* that the player has something in mind that the deck lacks */
    float general_enough; /* a general thing's own share for a guess, once its members make up the
                             rest */
    float no_of_member;   /* the chance of a plain no to "dog" from one who thinks of a poodle */
    float close_of_kin;   /* of "close" from one who thinks of a wolf, or of a dog's other kin */
    bool skips_implied;
} tuning;

extern const tuning USUAL_TUNING;

/* Where a deck's cells say how most players answer, players are much likelier to be faithful to it,
 * and a doubtful cell leans less far. */
tuning tuning_for_consensus(const tuning *usual);

#endif
