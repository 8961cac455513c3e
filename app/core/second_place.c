#include "core/second_place.h"

#include "store/friends.h"

#include <stdio.h>
#include <string.h>

hunch_status second_place_offer(store *db, int64_t game, const char *invite, hunch_error *error)
{
    store_begin(db, STORE_WRITE_OWN);
    friend_row_add(db, game, invite);
    return store_end(db, HUNCH_OK, error);
}

static hunch_status take(char id[GAME_ID_SIZE], store *db, const char *invite, const char *player,
                         hunch_error *error)
{
    friend_row taken;
    friend_row_set_once(db, invite, &(friend_row){id, player});
    if (!friend_row_find(&taken, db, invite))
        return FAIL(error, HUNCH_NOT_FOUND,
                    "this invitation has expired, or its link is cut short; ask for a new one");
    if (strcmp(taken.player, player) != 0)
        return FAIL(error, HUNCH_CONFLICT,
                    "someone else has joined this game; ask for a new invitation");
    snprintf(id, GAME_ID_SIZE, "%s", taken.id);
    return HUNCH_OK;
}

hunch_status second_place_take(char id[GAME_ID_SIZE], store *db, const char *invite,
                               const char *player, hunch_error *error)
{
    store_begin(db, STORE_WRITE_OWN);
    return store_end(db, take(id, db, invite, player, error), error);
}

hunch_status second_place_find(char game[GAME_ID_SIZE], store *db, const char *id,
                               hunch_error *error)
{
    store_begin(db, STORE_READ);
    snprintf(game, GAME_ID_SIZE, "%s", friend_row_game(db, id));
    return store_end(db, HUNCH_OK, error);
}
