/* Decks that travel in links. A link holds only what the deck's author made, so it stays the same
 * however much is played, and deals the same boards as the deck that it came from. */
#ifndef CORE_PACKED_DECKS_H
#define CORE_PACKED_DECKS_H

#include "core/core.h"

#include <jansson.h>

/* Gives whether it is "built_in", whether it "has_photos" or "has_lessons" that a link leaves out,
 * and its "text" unless it is built in or too large. */
hunch_status packed_deck_show(json_t **out, core *app, const actor *who, const char *name,
                              hunch_error *error);

/* What to do if another deck has the name. The first fails with HUNCH_CONFLICT. */
typedef enum name_clash { CLASH_ASK, CLASH_REPLACE, CLASH_KEEP_BOTH } name_clash;

/* Stores the deck unless it is here already, and appends the name that it has here. */
hunch_status packed_deck_open(buffer *name, core *app, const actor *who, const char *text,
                              name_clash clash, hunch_error *error);

#endif
