/* The decks that are compiled into the program. */
#ifndef STORE_BUILT_IN_H
#define STORE_BUILT_IN_H

#include "store/store.h"

/* Makes each the base of the stored deck of its name, unless that is so already or a user has
 * imported a deck under the name. Lessons stay. */
hunch_status built_in_install(store *db, hunch_error *error);

bool built_in_exists(const char *name);

/* The prepared parts that the build made of a deck, each after its size in four little-endian
 * bytes. NULL if this program has no deck with that fingerprint. */
const char *built_in_prepared(size_t *size, const char *fingerprint);

#endif
