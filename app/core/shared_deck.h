/* A deck with several owners, counted as in base/shared.h. */
#ifndef CORE_SHARED_DECK_H
#define CORE_SHARED_DECK_H

#include "base/language_files.h"
#include "deck/translation.h"

typedef struct shared_deck {
    hunch_deck *deck;
    _Atomic(struct lexicon *) words;                            /* NULL until it is first needed */
    _Atomic(struct shared_deck *) translations[MOST_LANGUAGES]; /* likewise, by language */
} shared_deck;

/* Trades `held`, which may be NULL, for a new one of that deck. Takes the deck even if it fails. */
hunch_status shared_deck_set(shared_deck **held, hunch_deck *deck, hunch_error *error);

/* Call it before changing the deck. Trades it for a copy of its catalogue, unless the caller alone
 * holds it. */
hunch_status shared_deck_own(shared_deck **held, hunch_error *error);

/* Any of its holders may call these two, on any thread. What they lend lasts as long as `held`. */
hunch_status shared_deck_lend_translation(shared_deck **out, shared_deck *held,
                                          const deck_translation *words, hunch_error *error);
hunch_status shared_deck_lend_lexicon(const struct lexicon **out, shared_deck *held,
                                      hunch_error *error);

void shared_deck_release(shared_deck *held);

#endif
