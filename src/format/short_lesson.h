/* The short form of a lesson, in a deck's JSON of version 2. It leaves out what the deck in the
 * same file says. docs/decks.md describes it, and app/store/lessons.h the full form. */
#ifndef FORMAT_SHORT_LESSON_H
#define FORMAT_SHORT_LESSON_H

#include "deck/deck.h"

#include <jansson.h>

/* Rewrites a sound lesson in place. After a failure it is fit only to be freed. */
hunch_status lesson_shorten(json_t *lesson, const hunch_deck *deck, hunch_error *error);

/* A copy of the names and texts that short lessons leave out, since an import may go on to reword
 * the deck. NULL if there is no memory. */
json_t *lesson_glossary(const hunch_deck *deck);

/* The reverse of lesson_shorten. What is in full already is left for the store to check. */
hunch_status lesson_expand(json_t *lesson, const json_t *glossary, hunch_error *error);

#endif
