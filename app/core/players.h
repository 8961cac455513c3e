/* Players' names, and who may play under which. */
#ifndef CORE_PLAYERS_H
#define CORE_PLAYERS_H

#include "core/core.h"

/* Who starts a game, and who joins one. Only a bot or the owner may say so in the request's
 * "player". The caller frees the name. */
hunch_status player_name_starter(char **out, const actor *who, const json_t *request,
                                 hunch_error *error);
hunch_status player_name_friend(char **out, const actor *who, const json_t *request,
                                hunch_error *error);

/* Whether a lesson, a score or a friend's place has that name. False if it cannot be read, or the
 * actor is not the owner. */
bool player_is_known(core *app, const actor *who, const char *player);

#endif
