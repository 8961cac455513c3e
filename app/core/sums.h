/* The sums and digests of a deck's live lessons. All of this is for the core's own files, inside a
 * write. */
#ifndef CORE_SUMS_H
#define CORE_SUMS_H

#include "game/lesson.h"
#include "store/decks.h"
#include "store/lessons.h"

/* One change to a deck's sums. Start from {db, deck}, and end with sums_finish. */
typedef struct folding {
    store *db;
    deck_row deck;
    bool has_changed;
    bool needs_reload;     /* a taught thing or question is gone, or is spelt differently */
    bool may_rest_on_wins; /* a name may now be kept only by games that were won on it */
} folding;

/* Counts what a lesson teaches, or with a sign of -1 takes that out again. */
void sums_fold(folding *fold, int64_t lesson, const game_lesson *said, int sign);

/* Stores the digest of a lesson that has been folded, or with NULL says that it counts no more. */
hunch_status sums_digest(folding *fold, int64_t lesson, const game_lesson *said,
                         hunch_error *error);

/* Both of those, for a lesson as it is stored. */
hunch_status sums_fold_stored(folding *fold, const lesson_row *row, int sign, hunch_error *error);

/* Spells each taught entry as the earliest live lesson that typed and keeps it does, or else as the
 * earliest win. */
hunch_status sums_respell(folding *fold, hunch_error *error);

/* Raises the deck's revision, if anything has changed. */
void sums_finish(const folding *fold);

/* Whether the answers teach a thing or question that no live lesson does. `to_the_letter` counts
 * another spelling as another thing or question. */
bool sums_lack(store *db, int64_t deck, const game_lesson *said, bool to_the_letter);

#endif
