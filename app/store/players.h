/* Players have no table of their own: they are names in lessons, scores and games. */
#ifndef STORE_PLAYERS_H
#define STORE_PLAYERS_H

#include "store/store.h"

/* Whether a lesson, a score or a friend's place has that name. It runs inside the caller's
 * transaction. */
bool player_rows_exist(store *db, const char *player);

#endif
