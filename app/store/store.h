/* What lasts. Every operation is one whole transaction: it happens entirely or not at all, and is
 * durable when it returns, unless it is part of a batch. Any number of processes may share a
 * database. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "base/error.h"

typedef struct sql store;

/* Opens or creates the database, and brings its schema and the built-in decks up to date. */
hunch_status store_open(store **out, const char *path, hunch_error *error);
void store_close(store *db);

/* Lets a game fail at its start, rather than when its lesson is due. */
hunch_status store_check_writable(store *db, hunch_error *error);

/* The operations of a batch reach the disk together, at the cost of one. Each still succeeds or
 * fails whole, but once the batch has written, no result may be told to anyone before its end.
 * If the end fails, none of them has happened. */
void store_begin_batch(store *db);
bool store_batch_has_written(const store *db);
hunch_status store_end_batch(store *db, hunch_error *error);

#endif
