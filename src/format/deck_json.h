/* A deck as JSON, with all that a table leaves out: keys, articles, aliases and emoji.
 * The built-in decks are embedded in this form. */
#ifndef FORMAT_DECK_JSON_H
#define FORMAT_DECK_JSON_H

#include "deck/deck.h"

hunch_status deck_read_json(hunch_deck **out, const void *bytes, size_t size, hunch_error *error);
hunch_status deck_write_json(char **out, const hunch_deck *deck, hunch_error *error);

#endif
