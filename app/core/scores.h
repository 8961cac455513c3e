/* The scoreboard of Guess Who. */
#ifndef CORE_SCORES_H
#define CORE_SCORES_H

#include "core/core.h"
#include "game/result.h"

/* For games, whose player has been admitted already. A score belongs to its id, in any case of
 * letters, and is shown under the latest label. Saving replaces what it had for that game. */
hunch_status scoreboard_save(core *app, const char *game, const game_score *score,
                             hunch_error *error);
hunch_status scoreboard_total(int64_t *out, core *app, const char *id, hunch_error *error);

/* An array of {"player", "points", "won", "lost"}, the most points first. A browser's score also
 * has its "id", and any other goes by its name. */
hunch_status scoreboard_list(json_t **out, core *app, const actor *who, hunch_error *error);

hunch_status scoreboard_remove(core *app, const actor *who, const char *id, hunch_error *error);

#endif
