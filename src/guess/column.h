/* One question's beliefs. They are usually a byte for each thing. Where nearly all are unknown and
 * alike, as in a large tree's deck, the column is sparse: it lists only the others.
 *
 * Its arrays are those of base/shared.h, and are copied before a change if others hold them too. */
#ifndef GUESS_COLUMN_H
#define GUESS_COLUMN_H

#include "deck/cell.h"
#include "guess/stance.h"

enum { FULL_WORTH = 256 };

typedef struct taught_cell {
    uint32_t thing;
    cell lessons;
} taught_cell;

typedef struct guesser_column {
    belief *beliefs;      /* by thing, or NULL if the column is sparse */
    uint32_t *exceptions; /* then in the order of things, each as thing * BELIEFS + belief */
    taught_cell *taught;  /* the known cells of taught things, in the order of things */
    uint32_t exception_count, taught_count;
    float usual_chance; /* of a yes, for a thing of which nothing is known */
    float dissent;  /* the part of the base's variance that lies between the raters of one cell */
    uint32_t lot;   /* a hash of the key */
    uint16_t worth; /* scales what the question tells: less where raters disagreed */
    belief usual;   /* of the things that a sparse column does not list */
    bool is_loaded;
} guesser_column;

belief column_look_up(const guesser_column *column, size_t thing);
void column_spread(belief *out, const guesser_column *column, size_t first, size_t count);

static inline belief column_belief(const guesser_column *column, size_t thing)
{
    return column->beliefs ? column->beliefs[thing] : column_look_up(column, thing);
}

/* The beliefs of the first `count` things. Only a sparse column uses `scratch`. */
static inline const belief *column_beliefs(const guesser_column *column, size_t count,
                                           belief *scratch)
{
    if (column->beliefs)
        return column->beliefs;
    column_spread(scratch, column, 0, count);
    return scratch;
}

/* Both are false, with the beliefs as they were, if there is no memory. `room` is how many things a
 * column that is not sparse holds. The first sets `count` things, and what it leaves
 * for those after them is then to be set anew. */
bool column_set_first(guesser_column *column, const belief *held, size_t count, size_t room,
                      bool may_be_sparse);
bool column_set(guesser_column *column, size_t thing, belief held, size_t room);

/* For a copy of the struct, which is then released too. */
void column_keep(const guesser_column *column);
void column_release(const guesser_column *column);

#endif
