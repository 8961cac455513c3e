/* What lasts. Every operation is one whole transaction: it happens entirely or not at all, and is
 * durable when it returns. Any number of processes may share a database. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "base/error.h"

typedef struct sql store;

/* Opens or creates the database, and brings its schema and the built-in decks up to date. */
hunch_status store_open(store **out, const char *path, hunch_error *error);
void store_close(store *db);

/* Lets a game fail at its start, rather than when its lesson is due. */
hunch_status store_check_writable(store *db, hunch_error *error);

#endif
