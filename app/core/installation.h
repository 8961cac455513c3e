/* Putting the built-in decks into a database. */
#ifndef CORE_INSTALLATION_H
#define CORE_INSTALLATION_H

#include "store/store.h"

/* Opens or creates the database, and brings its schema and the built-in decks up to date. */
hunch_status core_open_store(store **out, const char *place, hunch_error *error);

/* Makes each the base of the stored deck of its name, unless that is so already or a user has
 * imported a deck under the name. Lessons stay. */
hunch_status built_in_install(store *db, hunch_error *error);

#endif
