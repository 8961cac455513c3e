/* What the guesser believes about a deck: a byte a cell by question, and a sketch of half a byte a
 * cell by thing. With the study of the base, that makes two bytes a cell.
 *
 * Beliefs depend only on the base, the sums of the lessons and the games played, never on the order
 * of loading, so a guesser that has caught up equals one that was loaded afresh. */
#ifndef GUESS_GUESSER_H
#define GUESS_GUESSER_H

#include "deck/kinds.h"
#include "guess/model.h"
#include "guess/settled.h"
#include "guess/study.h"

#include <hunch/guess.h>

enum { LENDERS = 24, FULL_WORTH = 256 };

typedef struct taught_cell {
    uint32_t thing;
    cell lessons;
} taught_cell;

typedef struct guesser_column {
    belief *beliefs;
    float usual_chance;  /* of a yes, for a thing of which nothing is known */
    uint32_t worth;      /* scales what the question tells: less where raters disagreed */
    uint32_t lot;        /* a hash of the key */
    taught_cell *taught; /* the known cells of taught things, in the order of things */
    size_t taught_count;
} guesser_column;

/* A thing that the base lacks, and the things of the base that it borrows beliefs from. */
typedef struct taught_thing {
    uint32_t lenders[LENDERS];
    float shares[LENDERS];
    size_t lender_count;
    bool has_lenders; /* for its cells as they are now */
} taught_thing;

struct hunch_guesser {
    const hunch_deck *deck; /* for keys and games; its cells are not read */
    const tuning *tuned;    /* points to the next field */
    tuning own_tuning;
    const kernels *fast;
    model model;
    by_style style_priors;
    study base;
    implications follows;

    size_t question_count, column_capacity, block_capacity;
    guesser_column *columns;
    sketch_row **sketch; /* by block of questions, then by thing */

    size_t thing_count, thing_room;
    kind_index kinds;
    float *priors; /* 1 for a thing of average popularity that nobody has played */
    uint16_t
        *lots; /* a hash of each key, so that sampling does not depend on the order of things */
    taught_thing *taught; /* the things after the base's */
    size_t taught_capacity;
    float *scratch; /* two for each thing of the base */
    cell *shared;   /* a column of the base, once kinds have spoken in it */
};

/* Loading takes four steps. Create it when the deck holds just its base; give `guesser->base` its
 * columns and finish that study; load every column; and prepare. When the deck has grown or
 * learned, load the columns that are new or changed and prepare again. No round may be in use
 * meanwhile. `base` and `lessons` have a cell for each thing in the deck. */
hunch_status guesser_create(hunch_guesser **out, const hunch_deck *deck, const tuning *tuned,
                            hunch_error *error);
hunch_status guesser_load_column(hunch_guesser *guesser, size_t question, const cell *base,
                                 const cell *lessons, hunch_error *error);
hunch_status guesser_prepare(hunch_guesser *guesser, hunch_error *error);

/* All four steps, for a deck whose cells are its base. */
hunch_status guesser_from_deck(hunch_guesser **out, const hunch_deck *deck, const tuning *tuned,
                               hunch_error *error);

/* What the deck would answer, or HUNCH_UNKNOWN. */
hunch_answer guesser_answer(const hunch_guesser *guesser, size_t thing, size_t question);

/* Sets a belief, and its shade in the sketch. */
static inline void guesser_believe(hunch_guesser *guesser, size_t thing, size_t question,
                                   belief held)
{
    enum { HALF = SKETCH_WIDTH / 2 };
    const unsigned shift = question % SKETCH_WIDTH < HALF ? 0 : 4;
    uint8_t *shades = &guesser->sketch[question / SKETCH_WIDTH][thing].shades[question % HALF];
    *shades = (uint8_t)((*shades & 0xF0 >> shift) | guesser->model.shade[held] << shift);
    guesser->columns[question].beliefs[thing] = held;
}

#endif
