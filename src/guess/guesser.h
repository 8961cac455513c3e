/* What the guesser believes about a deck: a byte a cell, stored by question.
 *
 * Beliefs depend only on the cells last loaded and on the games played, never on the order of
 * loading, so a guesser that has caught up equals one that was loaded afresh. */
#ifndef GUESS_GUESSER_H
#define GUESS_GUESSER_H

#include "deck/deck.h"
#include "guess/model.h"

#include <hunch/guess.h>

typedef struct guesser_column {
    belief *beliefs;
    size_t capacity;
    unsigned usual_level; /* the average of the known cells */
} guesser_column;

typedef struct guesser_thing {
    int32_t prior; /* a log-likelihood */
    uint32_t known_cells;
} guesser_thing;

struct hunch_guesser {
    const hunch_deck *deck; /* for keys and games; its cells are not read */
    guesser_column *columns;
    size_t question_count, question_capacity;
    guesser_thing *things;
    size_t thing_count, thing_capacity;
    model model;
};

/* Loading takes three steps, and the last two are repeated when the deck has grown or learned:
 * create, load each column that is new or changed, and prepare. No round may be in use meanwhile.
 * `cells` has one for each thing in the deck. */
hunch_status guesser_create(hunch_guesser **out, const hunch_deck *deck, hunch_error *error);
hunch_status guesser_load_column(hunch_guesser *guesser, size_t question, const cell *cells,
                                 hunch_error *error);
hunch_status guesser_prepare(hunch_guesser *guesser, hunch_error *error);

/* What the deck would answer, or HUNCH_UNKNOWN. */
hunch_answer guesser_answer(const hunch_guesser *guesser, size_t thing, size_t question);

/* Whether two answers clearly lean opposite ways. */
bool answers_disagree(hunch_answer a, hunch_answer b);

#endif
