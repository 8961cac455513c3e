/* The rows of all tables at once. Each function runs inside the caller's transactions. */
#ifndef STORE_COPY_H
#define STORE_COPY_H

#include "store/store.h"

/* Replaces the target's rows with the source's, and leaves out the caches. */
void all_rows_copy(store *target, store *source);

/* Whether there is any lesson, score or game, a deck that is not built in, or a tree other than the
 * one with this name and file. */
bool all_rows_exceed(store *db, const char *tree, const char *file);

/* Of the decks and the trees. Raising a deck's also makes it one to reload. */
int64_t all_rows_highest_revision(store *db);
void all_rows_raise_revisions(store *db, int64_t by);

#endif
