/* Whole decks into the store and out of it, with their lessons and pictures. */
#ifndef CORE_TRANSFER_H
#define CORE_TRANSFER_H

#include "format/import.h"
#include "store/store.h"

/* Makes the import the base under that name, and adds the file's lessons. With `replace`, an
 * existing deck keeps its lessons, but for those of the same games; without, the result is
 * HUNCH_CONFLICT. If the file says that it is hidden, `key` is for its link. */
hunch_status store_put_import(store *db, const char *name, const importer *work, bool replace,
                              const char *key, hunch_error *error);

/* Appends the deck's base, pictures and lessons as JSON, or a table with the lessons counted in. */
hunch_status store_export_deck(buffer *out, store *db, const char *name, bool as_json,
                               hunch_error *error);

#endif
