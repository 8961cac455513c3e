/* The scoreboard of Guess Who. */
#ifndef CORE_SCORES_H
#define CORE_SCORES_H

#include "core/core.h"

/* An array of {"player", "points", "won", "lost"}, the most points first. A browser's score also
 * has its "id", and any other goes by its name. */
hunch_status scoreboard_list(json_t **out, core *app, const actor *who, hunch_error *error);

hunch_status scoreboard_remove(core *app, const actor *who, const char *id, hunch_error *error);

#endif
