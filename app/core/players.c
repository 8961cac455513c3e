#include "core/players.h"

#include "base/text.h"
#include "game/options.h"
#include "store/lessons.h"
#include "store/players.h"

#include <stdlib.h>
#include <string.h>

static hunch_status read_name(char **out, const actor *who, const json_t *request,
                              const char *usual, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_PLAYER, error));
    return option_player(out, who->role == ACTOR_PLAYER ? NULL : request, usual, error);
}

hunch_status player_name_starter(char **out, const actor *who, const json_t *request,
                                 hunch_error *error)
{
    TRY(read_name(out, who, request, who->name, error));
    /* A bot's users choose their names, and must not pass lessons off as those of others. */
    if (who->role != ACTOR_BOT || (!text_after(*out, "guest-") && strcmp(*out, OWNER_PLAYER) != 0))
        return HUNCH_OK;
    free(*out);
    return FAIL(error, HUNCH_INVALID,
                "a bot's \"player\" may not be \"%s\" or start with \"guest-\"", OWNER_PLAYER);
}

hunch_status player_name_friend(char **out, const actor *who, const json_t *request,
                                hunch_error *error)
{
    TRY(read_name(out, who, request, who->browser, error));
    if (!text_after(*out, "guest-") || strcmp(*out, who->browser) == 0)
        return HUNCH_OK;
    free(*out);
    return FAIL(error, HUNCH_INVALID, "names that start with \"guest-\" are browsers'");
}

bool player_is_known(core *app, const actor *who, const char *player)
{
    if (actor_require(who, ACTOR_OWNER, NULL) != HUNCH_OK)
        return false;
    store_begin(app->db, STORE_READ);
    const bool is_known = player_rows_exist(app->db, player);
    return store_end(app->db, HUNCH_OK, NULL) == HUNCH_OK && is_known;
}
