/* The cells of a column that is mostly unknown: only the known ones, in the order of the things. */
#ifndef DECK_SPARSE_H
#define DECK_SPARSE_H

#include "deck/cell.h"

typedef struct known_cell {
    uint32_t thing;
    cell value;
} known_cell;

/* Start from {0}. */
typedef struct sparse_column {
    known_cell *known;
    size_t count, capacity;
} sparse_column;

/* Takes the known ones of `count` cells. If there is no memory, false, and nothing has changed. */
bool sparse_assign(sparse_column *column, const cell *cells, size_t count);
void sparse_free(sparse_column *column);

/* Writes the known cells into an array by thing, and leaves the rest of it alone. */
void sparse_spread(cell *out, const sparse_column *column);

cell sparse_get(const sparse_column *column, size_t thing);

/* False if there is no memory. Making a cell unknown needs none. */
bool sparse_set(sparse_column *column, size_t thing, cell value);

/* The first known thing at or after `from`, or HUNCH_NONE. */
size_t sparse_next(const sparse_column *column, size_t from);

/* Drops a thing's cell, and numbers the later things one lower. */
void sparse_remove_thing(sparse_column *column, size_t thing);

#endif
