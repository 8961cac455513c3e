#include "deck/sparse.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

bool sparse_assign(sparse_column *column, const cell *cells, size_t count)
{
    size_t known_count = 0;
    for (size_t thing = 0; thing < count; thing++)
        known_count += cells[thing].answers > 0;
    known_cell *known = array_new(known_count, sizeof *known);
    if (!known)
        return false;
    for (size_t thing = 0, place = 0; place < known_count; thing++)
        if (cells[thing].answers > 0)
            known[place++] = (known_cell){(uint32_t)thing, cells[thing]};
    free(column->known);
    *column = (sparse_column){known, known_count, known_count};
    return true;
}

void sparse_free(sparse_column *column)
{
    free(column->known);
    *column = (sparse_column){0};
}

void sparse_spread(cell *out, const sparse_column *column)
{
    for (size_t place = 0; place < column->count; place++)
        out[column->known[place].thing] = column->known[place].value;
}

/* Where the thing's cell is, or would be put. */
static size_t place_of(const sparse_column *column, size_t thing)
{
    size_t low = 0, high = column->count;
    /* Columns are mostly filled in order. */
    if (high == 0 || column->known[high - 1].thing < thing)
        return high;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (column->known[middle].thing < thing)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const sparse_column *column, size_t place, size_t thing)
{
    return place < column->count && column->known[place].thing == thing;
}

cell sparse_get(const sparse_column *column, size_t thing)
{
    const size_t place = place_of(column, thing);
    return is_at(column, place, thing) ? column->known[place].value : (cell){0, 0};
}

static bool insert(sparse_column *column, size_t place, known_cell added)
{
    known_cell *known =
        array_grow(column->known, &column->capacity, column->count + 1, sizeof *known);
    if (!known)
        return false;
    memmove(known + place + 1, known + place, (column->count++ - place) * sizeof *known);
    known[place] = added;
    column->known = known;
    return true;
}

bool sparse_set(sparse_column *column, size_t thing, cell value)
{
    const size_t place = place_of(column, thing);
    if (!is_at(column, place, thing))
        return value.answers == 0 || insert(column, place, (known_cell){(uint32_t)thing, value});
    known_cell *held = &column->known[place];
    if (value.answers > 0)
        held->value = value;
    else
        memmove(held, held + 1, (--column->count - place) * sizeof *held);
    return true;
}

size_t sparse_next(const sparse_column *column, size_t from)
{
    const size_t place = place_of(column, from);
    return place < column->count ? column->known[place].thing : HUNCH_NONE;
}

void sparse_remove_thing(sparse_column *column, size_t thing)
{
    sparse_set(column, thing, (cell){0, 0});
    for (size_t place = place_of(column, thing); place < column->count; place++)
        column->known[place].thing--;
}
