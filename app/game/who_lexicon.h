/* The words of a dealt board, indexed to understand what a player types. */
#ifndef GAME_WHO_LEXICON_H
#define GAME_WHO_LEXICON_H

#include "ask/lexicon.h"
#include "game/kind.h"

/* The deck's things are the board's faces, and its first questions are the board's. */
typedef struct who_lexicon {
    hunch_deck *deck;
    lexicon *known;
} who_lexicon;

/* Free it after a failure too. */
hunch_status who_lexicon_make(who_lexicon *out, const game_context *context, hunch_error *error);
void who_lexicon_free(who_lexicon *made);

#endif
