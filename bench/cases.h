/* Games against players who did not write the deck. A win is the right guess within 20 turns and
 * three guesses. */
#ifndef BENCH_CASES_H
#define BENCH_CASES_H

#include "guess/guesser.h"

enum { RATERS = 4, BANDS = 10 };

typedef struct tally {
    size_t games, won;
    size_t guesses[BANDS], right[BANDS]; /* by the confidence shown, in tenths */
} tally;

typedef struct data_sets {
    hunch_deck *raters[RATERS]; /* the same table, filled in by each */
    hunch_deck *survey;
    hunch_deck *players; /* some of the survey's things, with its questions, by someone else */
} data_sets;

/* Choose a change to the guesser on games about the things in a table's odd rows, and judge it on
 * the rest. The deck holds both. */
enum { TUNED_ON, HELD_OUT, PARTS };

typedef struct results {
    tally raters;  /* three raters are the deck and the fourth plays, each in turn */
    tally thinned; /* the same with three fifths of the questions, drawn anew for each run */
    tally players; /* the survey is the deck, and the players play */
    tally learn;   /* the same, after their games about the other half of their things */
    tally teach;   /* every tenth thing of the survey is left out, taught in one game, and played */
    tally known;   /* the rest of that deck */
    tally steady;  /* a player who answers as the survey does, with slips */
} results;

/* RATERS.csv has a letter for each rater in a cell: "ynyy". */
data_sets read_data_sets(const char *raters, const char *survey, const char *players);

/* Adds one run of every case to each part. */
void play_cases(results out[PARTS], const data_sets *data, const tuning *tuned, uint64_t seed);

static inline double percent_won(const tally *counted)
{
    return 100.0 * (double)counted->won / (double)counted->games;
}

#endif
