/* Making a guesser, and keeping it up with its deck's lessons.
 *
 * Beliefs depend only on the base, the sums of the lessons and the games played, never on the order
 * of loading, so a guesser that has caught up equals one that was loaded afresh. */
#ifndef GUESS_GUESSER_H
#define GUESS_GUESSER_H

#include "guess/beliefs.h"
#include "guess/column_lessons.h"

/* Loading takes four steps. Create it when the deck holds just its base; give `guesser->base` its
 * columns and finish that study; load every column; and prepare. When the deck has grown or
 * learned, load the columns that are new or changed and prepare again. No round may be in use
 * meanwhile. `base` and `lessons` have a cell for each thing in the deck. */
hunch_status guesser_create(hunch_guesser **out, const hunch_deck *deck, const tuning *tuned,
                            hunch_error *error);
hunch_status guesser_load_column(hunch_guesser *guesser, size_t question, const cell *base,
                                 const cell *lessons, hunch_error *error);
hunch_status guesser_load_weighed_column(hunch_guesser *guesser, size_t question, const cell *base,
                                         const column_lessons *lessons, hunch_error *error);
hunch_status guesser_prepare(hunch_guesser *guesser, hunch_error *error);

/* As guesser_prepare, with each thing's count of games from `games` and not from the deck. */
hunch_status guesser_prepare_with(hunch_guesser *guesser, const uint32_t *games,
                                  hunch_error *error);

/* A guesser equal to `from`, which can catch up while other threads play rounds on `from`. The two
 * share whatever neither has changed, and either may be freed first, on any thread. Freeing reads
 * no deck.
 *
 * `from` has its study finished, and nothing changes it during the call. `deck` is its catalogue or
 * a copy, which may have gained or later gain taught things and questions at its end. */
hunch_status guesser_fork(hunch_guesser **out, const hunch_guesser *from, const hunch_deck *deck,
                          hunch_error *error);

/* About how many bytes it holds, counting in full what it shares. */
size_t guesser_size(const hunch_guesser *guesser);

/* All four steps, for a deck whose cells are its base. */
hunch_status guesser_from_deck(hunch_guesser **out, const hunch_deck *deck, const tuning *tuned,
                               hunch_error *error);

/* What the deck would answer, or HUNCH_UNKNOWN. */
hunch_answer guesser_answer(const hunch_guesser *guesser, size_t thing, size_t question);

#endif
