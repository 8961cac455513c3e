/* A deck and its name, as the text that a link holds. It is version 1 of the JSON, in as few bytes
 * as that allows. Links get printed, so every later release must read what this has written. */
#ifndef FORMAT_DECK_PACKED_H
#define FORMAT_DECK_PACKED_H

#include "deck/deck.h"

enum { MOST_PACKED_BYTES = 256 << 10 };

/* Leaves out the pictures. HUNCH_TOO_LARGE if it would be beyond the limit. */
hunch_status deck_pack(buffer *out, const hunch_deck *deck, const char *name, hunch_error *error);

/* Fills an empty deck, and appends its name. Anyone can write a link, so this takes only what
 * deck_pack gives: no picture, no lesson, and no more cells than the text spells out. */
hunch_status deck_unpack(hunch_deck *deck, buffer *name, const char *text, hunch_error *error);

#endif
