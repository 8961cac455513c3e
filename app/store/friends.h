/* The second seat of a game between friends. It has an id of its own, which the first seat never
 * learns, and is taken once, by whoever comes first with the invitation. */
#ifndef STORE_FRIENDS_H
#define STORE_FRIENDS_H

#include "store/games.h"

hunch_status store_invite(store *db, int64_t game, const char *invite, hunch_error *error);

/* `id` comes as a fresh one for the seat, and leaves as the one that the seat has. The player who
 * took it may come again; for any other the result is HUNCH_CONFLICT. */
hunch_status store_take_seat(char id[GAME_ID_SIZE], store *db, const char *invite,
                             const char *player, hunch_error *error);

/* Gives the game's own id, or "" if no second seat has this one. */
hunch_status store_find_seat(char game[GAME_ID_SIZE], store *db, const char *id,
                             hunch_error *error);

#endif
