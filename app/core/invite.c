#include "core/invite.h"

#include "core/players.h"
#include "core/second_place.h"

#include <stdlib.h>

hunch_status invite_accept(play_report *out, core *app, const actor *who, const char *invite,
                           const json_t *request, hunch_error *error)
{
    char id[GAME_ID_SIZE], *player;
    TRY(player_name_friend(&player, who, request, error));
    core_token(id, app);
    const hunch_status status = second_place_take(id, app->db, invite, player, error);
    free(player);
    TRY(status);
    return play_join(out, app, who, id, error);
}
