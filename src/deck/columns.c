/* A question's cells, kept dense or sparse by how many are known. */
#include "deck/deck.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

size_t deck_next_known(const hunch_deck *deck, size_t question, size_t from)
{
    const deck_question *column = &deck->questions[question];
    if (!column->cells) {
        const size_t next = sparse_next(&column->sparse, from);
        return MIN(next, deck->thing_count);
    }
    for (const size_t end = MIN(column->cell_capacity, deck->thing_count); from < end; from++)
        if (column->cells[from].answers > 0)
            return from;
    return deck->thing_count;
}

/* A column turns dense when one cell in DENSE_FROM is known, and sparse again when the deck has
 * grown until fewer than one in SPARSE_BELOW are. The gap keeps it from changing back and forth. */
enum { DENSE_FROM = 8, SPARSE_BELOW = 16 };

static bool knows_more_than(const cell *cells, size_t count, size_t least)
{
    size_t known = 0;
    for (size_t thing = 0; thing < count && known <= least; thing++)
        known += cells[thing].answers > 0;
    return known > least;
}

/* Gives the column a place for each thing's cell. */
static bool make_dense(deck_question *column, size_t things)
{
    cell *cells = array_grow(column->cells, &column->cell_capacity, things, sizeof *cells);
    if (!cells)
        return false;
    column->cells = cells;
    sparse_spread(cells, &column->sparse);
    sparse_free(&column->sparse);
    return true;
}

/* Replaces what the column holds with `cells`, which may be its own. */
static bool make_sparse(deck_question *column, const cell *cells, size_t count)
{
    if (!sparse_assign(&column->sparse, cells, count))
        return false;
    free(column->cells);
    column->cells = NULL;
    column->cell_capacity = 0;
    return true;
}

/* Chooses the form of a column that is about to know one more cell. */
static bool prepare_for_cell(deck_question *column, size_t things)
{
    if (!column->cells)
        return column->sparse.count < things / DENSE_FROM || make_dense(column, things);
    return knows_more_than(column->cells, column->cell_capacity, things / SPARSE_BELOW)
               ? make_dense(column, things)
               : make_sparse(column, column->cells, column->cell_capacity);
}

hunch_status deck_set_cell(hunch_deck *deck, size_t thing, size_t question, cell value,
                           hunch_error *error)
{
    deck_question *column = &deck->questions[question];
    if (thing >= column->cell_capacity && value.answers > 0 &&
        !prepare_for_cell(column, deck->thing_count))
        return FAIL_MEMORY(error);
    if (thing < column->cell_capacity)
        column->cells[thing] = value;
    else if (!sparse_set(&column->sparse, thing, value))
        return FAIL_MEMORY(error);
    return HUNCH_OK;
}

void deck_get_column(cell *out, const hunch_deck *deck, size_t question)
{
    const deck_question *column = &deck->questions[question];
    const size_t held = MIN(column->cell_capacity, deck->thing_count);
    if (held > 0)
        memcpy(out, column->cells, held * sizeof *out);
    if (held < deck->thing_count)
        memset(out + held, 0, (deck->thing_count - held) * sizeof *out);
    sparse_spread(out, &column->sparse);
}

hunch_status deck_set_column(hunch_deck *deck, size_t question, const cell *cells,
                             hunch_error *error)
{
    deck_question *column = &deck->questions[question];
    const size_t things = deck->thing_count;
    if (!knows_more_than(cells, things, things / DENSE_FROM))
        return make_sparse(column, cells, things) ? HUNCH_OK : FAIL_MEMORY(error);
    if (!make_dense(column, things))
        return FAIL_MEMORY(error);
    memcpy(column->cells, cells, things * sizeof *cells);
    return HUNCH_OK;
}
