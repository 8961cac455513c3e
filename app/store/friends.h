/* A row for the second place of each game between friends. Each function runs inside the caller's
 * transaction, and lends its texts until it is called again or the transaction ends. */
#ifndef STORE_FRIENDS_H
#define STORE_FRIENDS_H

#include "store/store.h"

typedef struct friend_row {
    const char *id, *player; /* "" until they are set */
} friend_row;

void friend_row_add(store *db, int64_t game, const char *invite);
/* Leaves a row that is set already as it is. */
void friend_row_set_once(store *db, const char *invite, const friend_row *row);
bool friend_row_find(friend_row *out, store *db, const char *invite);

/* The id of the game whose second place has this id, or "". */
const char *friend_row_game(store *db, const char *id);

#endif
