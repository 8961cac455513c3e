/* Writing a deck's base, with its pictures. For the core's own files. */
#ifndef CORE_BASE_WRITE_H
#define CORE_BASE_WRITE_H

#include "base/buffer.h"
#include "deck/deck.h"
#include "store/base_layout.h"
#include "store/store.h"

/* A deck's first columns, encoded before the write lock is taken, so that others wait less. */
typedef struct encoded_columns {
    buffer *columns;
    size_t count;
} encoded_columns;

/* Stops early if memory is short, and leaves the rest to base_write. */
encoded_columns base_encode_columns(const hunch_deck *deck);
void encoded_columns_free(encoded_columns *encoded);

/* The rest run inside a writing transaction. */

/* Replaces or creates the base. `encoded` may be NULL. `fingerprint` is a built-in deck's, and NULL
 * makes the deck the user's own, which no newer built-in one replaces. */
hunch_status base_write(store *db, const char *name, const hunch_deck *deck,
                        const encoded_columns *encoded, const char *fingerprint,
                        hunch_error *error);

/* Each adds one row to the base of the deck `id`, at a position that must be free. The `width`
 * cells are by position. */
hunch_status base_write_thing(store *db, int64_t id, base_place place, const deck_thing *thing,
                              hunch_error *error);
hunch_status base_write_question(store *db, int64_t id, size_t position,
                                 const deck_question *question, const cell *cells, size_t width,
                                 hunch_error *error);

#endif
