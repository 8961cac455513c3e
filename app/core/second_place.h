/* The second place of a game between friends. It has an id of its own, which the first place never
 * learns, and is taken once, by whoever comes first with the invitation. For the core's own files.
 */
#ifndef CORE_SECOND_PLACE_H
#define CORE_SECOND_PLACE_H

#include "store/games.h"

hunch_status second_place_offer(store *db, int64_t game, const char *invite, hunch_error *error);

/* `id` comes as a fresh one for the place, and leaves as the one that the place has. The player who
 * took it may come again; for any other the result is HUNCH_CONFLICT. */
hunch_status second_place_take(char id[GAME_ID_SIZE], store *db, const char *invite,
                               const char *player, hunch_error *error);

/* Gives the game's own id, or "" if no second place has this one. */
hunch_status second_place_find(char game[GAME_ID_SIZE], store *db, const char *id,
                               hunch_error *error);

#endif
