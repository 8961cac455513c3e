/* Copying a whole database, of either kind to either kind, while others go on using it. */
#ifndef CORE_DATABASE_COPY_H
#define CORE_DATABASE_COPY_H

#include "store/store.h"

/* Copies one moment of `source` to a place that is new, or holds nothing that a user has made.
 * Anything else there is HUNCH_CONFLICT. A failure leaves no part of the copy. */
hunch_status database_copy_to_unused(store *source, const char *place, hunch_error *error);

/* The same, in place of all that is there. */
hunch_status database_copy_over(store *source, const char *place, hunch_error *error);

/* Copies it to a new SQLite file, which the caller removes after a failure. */
hunch_status database_copy_to_draft(store *source, const char *path, hunch_error *error);

#endif
