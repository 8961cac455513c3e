/* A cache of how many things and questions each deck has, the taught ones included. Each function
 * runs inside the caller's transaction. deck_rows_list reads it. */
#ifndef STORE_DECK_SIZES_H
#define STORE_DECK_SIZES_H

#include "store/store.h"

typedef struct deck_size {
    int64_t things, questions;
} deck_size;

/* Keeps the size that a deck had at `revision`, unless the deck has gone. */
void deck_size_keep(store *db, int64_t deck, int64_t revision, deck_size size);

/* Voids the sizes from before `revision`. A new reload_revision does so by itself. */
void deck_size_void(store *db, int64_t deck, int64_t revision);

#endif
