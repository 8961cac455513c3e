/* The games that were used last. The database has every game, but the next move usually follows
 * soon, so these are used for as long as their revision is the stored one. */
#ifndef CORE_RECENT_GAMES_H
#define CORE_RECENT_GAMES_H

#include "game/game.h"
#include "store/games.h"

typedef struct loaded_game {
    stored_game stored;
    game *played;
    unsigned epoch; /* the store's, when it was read */
} loaded_game;

typedef struct recent_games recent_games;

/* NULL if there is no memory. Free it before the games' decks. */
recent_games *recent_new(void);
void recent_free(recent_games *recent);

/* Takes a game out, for the caller to keep again or free. All zero if it is not there. */
loaded_game recent_take(recent_games *recent, const char *id);

/* Takes the game. For these two, a NULL `recent` has no room. */
void recent_keep(recent_games *recent, const loaded_game *kept);

#endif
