/* A deck as JSON, with all that a table leaves out. docs/decks.md describes it, and the built-in
 * decks are embedded in it. */
#ifndef FORMAT_DECK_JSON_H
#define FORMAT_DECK_JSON_H

#include "deck/deck.h"

#include <jansson.h>

/* Fills an empty deck. `lessons` gets the file's, unchecked, or NULL; it may be NULL itself. */
hunch_status deck_read_json(hunch_deck *deck, json_t **lessons, const void *bytes, size_t size,
                            hunch_error *error);

/* The deck without lessons, and with its pictures as they are. NULL if there is no memory. */
json_t *deck_to_json(const hunch_deck *deck);
json_t *deck_corner_to_json(const hunch_deck *deck, size_t most_things, size_t most_questions);

#endif
