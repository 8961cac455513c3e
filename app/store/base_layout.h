/* Where a base's things and questions are stored.
 *
 * Each keeps its position for as long as the base lasts, so that adding or removing one writes no
 * other's row. A column has a cell for each position that there was when it was written. So it may
 * have cells that belong to no thing any more, and may end before the things that came late. */
#ifndef STORE_BASE_LAYOUT_H
#define STORE_BASE_LAYOUT_H

#include "deck/cell.h"

typedef struct base_place {
    uint32_t position;
    bool is_late; /* a thing that an edit added */
    cell usual;   /* its cell in the columns that end before it */
} base_place;

typedef struct base_places {
    base_place *each; /* by index in the deck; of base/shared.h */
    size_t count;
} base_places;

/* Start from {0}. */
typedef struct base_layout {
    base_places things, questions;
    size_t width; /* how many positions things have been given */
} base_layout;

/* False if there is no memory. */
bool base_places_add(base_places *places, base_place place);

/* A copy that shares its arrays. Free both. */
base_layout base_layout_share(const base_layout *layout);
void base_layout_free(base_layout *layout);

/* Turns a column's `length` cells, by position, into one for each thing, and clears the rest. False
 * if it ends too soon. */
bool base_layout_gather(cell *cells, size_t length, const base_layout *layout);

#endif
