/* The guesser against players who answer from the deck: three who slip more or less often, and one
 * who differs from it as people do. All of them say "close" to a kind of their thing. */
#ifndef GUESS_REHEARSAL_H
#define GUESS_REHEARSAL_H

#include "base/progress.h"
#include "base/random.h"
#include "deck/part.h"
#include "guess/guesser.h"

enum { REHEARSAL_PLAYERS = 3, MOST_HARDEST = 10 };

/* Of each player's answers, the percentage that are turned into their opposites. */
extern const unsigned REHEARSAL_WRONG_PERCENT[REHEARSAL_PLAYERS];

typedef struct rehearsal_plan {
    unsigned turns;
    uint64_t seed;
    size_t things; /* drawn at random, if the deck has more */
    /* How often the player who is like people picks each thing, and last a thing that the deck
     * lacks. */
    const double *picks;
    deck_filter left_out; /* of every game */
    progress *listener;
} rehearsal_plan;

typedef struct hard_thing {
    size_t thing, taken_for; /* the first wrong guess, or HUNCH_NONE */
    unsigned lost, turns;    /* in all its games together */
} hard_thing;

typedef struct rehearsal {
    size_t games;                                            /* of each player */
    size_t won[REHEARSAL_PLAYERS], turns[REHEARSAL_PLAYERS]; /* turns count in games that are won */
    hard_thing hardest[MOST_HARDEST];                        /* by games lost, then by turns */
    size_t hardest_count;
    size_t people_won, people_turns; /* in as many games, dealt by `picks` */
} rehearsal;

/* One answer of the player who is like people. */
hunch_answer answer_like_people(cell held, rng *generator);

/* `answers` has the cells of the guesser's deck. */
hunch_status rehearse(rehearsal *out, const hunch_guesser *guesser, const hunch_deck *answers,
                      const rehearsal_plan *plan, hunch_error *error);

#endif
