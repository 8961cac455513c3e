/* What players have asked in the reverse game and Hunch has not understood, for the owner to see.
 * Nothing says who asked, or when. The built-in topics share the list of their whole deck. */
#ifndef CORE_UNHEARD_H
#define CORE_UNHEARD_H

#include "core/core.h"
#include "game/result.h"

#include <jansson.h>

/* Takes a RESULT_UNHEARD. Where nothing may be kept, it keeps nothing, and the move goes on. */
hunch_status unheard_save(core *app, const actor *who, const game_result *result,
                          hunch_error *error);

/* Adds the list to a report, inside the caller's transaction. */
hunch_status report_add_unheard(json_t *report, store *db, const char *name, hunch_error *error);

hunch_status unheard_clear(core *app, const actor *who, const char *name, hunch_error *error);

#endif
