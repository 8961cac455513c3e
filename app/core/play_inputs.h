/* What the core lends to a game. Here an actor's rights become plain flags. */
#ifndef CORE_PLAY_INPUTS_H
#define CORE_PLAY_INPUTS_H

#include "core/loaded_decks.h"
#include "game/game.h"

typedef struct play_lender {
    core *app;
    const actor *who;
    /* If set, the game is lent this and nothing of the core's, so any thread may play it. */
    const snapshot *only;
} play_lender;

/* The lender must last until the game is put down or lent to again. */
void play_lend(game *played, play_lender *lender);

#endif
