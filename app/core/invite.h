/* Invitations to a game between friends. */
#ifndef CORE_INVITE_H
#define CORE_INVITE_H

#include "core/play_stored.h"

/* Takes the game's second place, to which the same player may come back. `request` may be NULL. */
hunch_status invite_accept(play_report *out, core *app, const actor *who, const char *invite,
                           const json_t *request, hunch_error *error);

#endif
