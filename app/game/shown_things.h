/* A deck's things, as the guesser and the reverse game show them. */
#ifndef GAME_SHOWN_THINGS_H
#define GAME_SHOWN_THINGS_H

#include "deck/part.h"
#include "game/inputs.h"

void show_deck_thing(buffer *out, const char *name, const hunch_deck *deck, size_t thing);

/* A player has to see the faces to think of one. A deck that is too large for a board has none. */
void show_cast(buffer *reply, const lent_guesser *known, const deck_filter *hidden);

#endif
