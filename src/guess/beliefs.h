/* What a guesser holds: a byte a cell by question, and a sketch of half a byte a cell by thing.
 * With the study of the base, that makes two bytes a cell.
 *
 * Its large arrays are those of base/shared.h, and other guessers may hold them too. So beliefs are
 * written only through the functions here, which copy an array before they change it. */
#ifndef GUESS_BELIEFS_H
#define GUESS_BELIEFS_H

#include "base/memory.h"
#include "guess/outline.h"
#include "guess/settled.h"
#include "guess/sketch.h"
#include "guess/study.h"
#include "guess/topics.h"

#include <hunch/guess.h>

enum { LENDERS = 24 };

/* A thing that the base lacks, and the things of the base that it borrows beliefs from. */
typedef struct taught_thing {
    uint32_t lenders[LENDERS];
    float shares[LENDERS];
    size_t lender_count;
    bool has_lenders; /* for its cells as they are now */
} taught_thing;

/* Where a column is worked out. Rounds never read it, and each guesser has its own. */
typedef struct workspace {
    float *values;   /* two for each thing of the base */
    belief *beliefs; /* one for each, and likewise below */
    uint32_t *played;
    cell *cells; /* a column once kinds have spoken in it, or NULL if the base has no kinds */
} workspace;

struct hunch_guesser {
    const hunch_deck *deck; /* for keys and games; its cells are not read */
    const tuning *tuned;    /* points to the next field */
    tuning own_tuning;
    const kernels *fast;
    model model;
    by_style style_priors;
    float dissent; /* of the base's average column */
    study base;
    implications follows;
    topic_list topics; /* found when it is first prepared */

    size_t question_count, column_capacity, block_capacity;
    guesser_column *columns;
    sketch_block *sketch;
    size_t full_count; /* of the columns, those that are not sparse */

    size_t thing_count, thing_room;
    kind_index kinds;
    outline catalogue;
    float *priors; /* 1 for a thing of average popularity that nobody has played */
    /* A hash of each key, so that sampling does not depend on the order of things. */
    uint16_t *lots;
    taught_thing *taught; /* the things after the base's */

    workspace scratch;
    size_t parts_read; /* see prepared.h */
};

/* Takes in the things and questions that the deck has gained. */
hunch_status beliefs_match_deck(hunch_guesser *guesser, hunch_error *error);

/* Gives `out`, which began as a copy of the struct, its own hold on the arrays of things and
 * questions. False if there is no memory. Free them either way. */
bool beliefs_share(hunch_guesser *out, const hunch_guesser *from);
void beliefs_free(hunch_guesser *guesser);
size_t beliefs_size(const hunch_guesser *guesser);

/* Each of these is false if there is no memory. `held` has a belief for each thing of the base, and
 * the column's taught things are to be set after it. */
bool beliefs_set_column(hunch_guesser *guesser, size_t question, const belief *held);
bool beliefs_set(hunch_guesser *guesser, size_t thing, size_t question, belief held);

static inline block_columns beliefs_block(const hunch_guesser *guesser, size_t block)
{
    const size_t first = block * SKETCH_WIDTH;
    return (block_columns){guesser->columns + first,
                           MIN(guesser->question_count - first, SKETCH_WIDTH), guesser->thing_count,
                           &guesser->model};
}

/* Draws the blocks that are stale. Rounds need it done. */
bool beliefs_draw_sketch(hunch_guesser *guesser);

#endif
