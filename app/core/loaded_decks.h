/* The decks that a core has in memory, and how far behind the database each may be.
 *
 * A core that is not hurried catches up by itself. A hurried one has that done on another core's
 * thread, and plays on the old snapshot meanwhile if no player would notice. */
#ifndef CORE_LOADED_DECKS_H
#define CORE_LOADED_DECKS_H

#include "core/core.h"
#include "core/snapshot.h"

/* Lends a deck's snapshot until the next call. A round that was begun on it may go on for as long
 * as the calls give the same edition. */
hunch_status core_snapshot(snapshot **out, core *app, const char *deck, hunch_error *error);

/* Makes the next core_snapshot catch up, after a change that a player would notice. */
void core_stop_lagging(core *app);

/* A deck's load, which a hurried core plans, another runs, and the first then adopts. */
typedef struct deck_load {
    char deck[DECK_NAME_SIZE];
    snapshot *held; /* the one to catch up from, or NULL; and then the result */
    unsigned epoch, noticed_changes;
} deck_load;

void core_plan_load(deck_load *out, core *app, const char *deck);
hunch_status core_run_load(deck_load *load, core *other, hunch_error *error);
void core_adopt(core *app, deck_load *load);

typedef struct deck_memory {
    size_t decks, bytes;
} deck_memory;

/* Unloads the decks that were used longest ago, until the rest fit in the budget or one is left,
 * and tells what stays. Every game must be set aside, or keep its snapshot. */
deck_memory core_trim(core *app, size_t budget);

void core_unload_decks(core *app);

#endif
