/* Checking that a database is whole, while others go on using it. */
#ifndef CORE_AUDIT_H
#define CORE_AUDIT_H

#include "base/buffer.h"
#include "core/core.h"

typedef struct audit {
    int64_t decks, lessons, trees, games; /* how many were checked */
    buffer faults;                        /* a line for each; the caller frees it */
} audit;

/* Reads everything, and works out again all that is kept ready: the sums from the journal, and each
 * tree from its base and lessons. Start from {0}. */
hunch_status audit_run(audit *out, core *app, const actor *who, hunch_error *error);

/* Replaces the sums and the trees by what the journal gives. */
hunch_status audit_recount(core *app, const actor *who, hunch_error *error);

#endif
