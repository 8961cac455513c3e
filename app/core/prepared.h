/* What the guesser derives from a base, kept so that a deck is prepared once and not at each start.
 * The built-in decks bring theirs from the build, and a large imported deck's is stored at its
 * first game. It is only a cache: one that is missing, stale or damaged is made again. */
#ifndef CORE_PREPARED_H
#define CORE_PREPARED_H

#include "guess/guesser.h"
#include "store/store.h"

/* Parts that wait for a transaction that may write. Start from {0}. */
typedef struct unsaved_parts {
    int64_t deck, stamp;
    buffer bytes; /* each part after its size */
} unsaved_parts;

/* These two run inside the transaction that read the deck's base. */

/* Fills a guesser that has just been created. HUNCH_NOT_FOUND leaves it as it was, and after
 * HUNCH_INVALID it must be created again. */
hunch_status prepared_load(hunch_guesser *guesser, store *db, int64_t deck, hunch_error *error);

/* The guesser holds the whole base and no lessons. */
void prepared_collect(unsaved_parts *out, const hunch_guesser *guesser, store *db, int64_t deck);

/* A small deck is prepared about as quickly as its parts are read. */
bool prepared_is_worth_keeping(const hunch_deck *base);

/* Saves and frees the parts, if there are any. A failure costs only the next start's time, so it is
 * not reported. */
void prepared_save(unsaved_parts *unsaved, store *db);

#endif
