/* A deck's guesser at one moment. While more than one holds a snapshot, nothing changes it, so any
 * number of threads may play on it. Catching up then makes the next snapshot, which shares the
 * columns that have not changed. */
#ifndef CORE_SNAPSHOT_H
#define CORE_SNAPSHOT_H

#include "core/knowledge.h"

typedef struct snapshot {
    knowledge known;
    uint64_t edition; /* differs between any two that a core has lent; see core/loaded_decks.h */
} snapshot;

/* Both take NULL, and may be called on any thread. */
snapshot *snapshot_keep(snapshot *held);
void snapshot_release(snapshot *held);

/* Trades a snapshot, or NULL, for one of the deck as it is stored now. Leaves NULL if it fails.
 * `epoch` is the one that it is taken to be of. */
hunch_status snapshot_catch_up(snapshot **held, store *db, const char *deck, unsigned epoch,
                               progress *listener, hunch_error *error);

#endif
