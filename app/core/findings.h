/* What is wrong with a stored deck, as JSON for any front end. */
#ifndef CORE_FINDINGS_H
#define CORE_FINDINGS_H

#include "base/progress.h"
#include "core/core.h"
#include "deck/deck.h"

#include <jansson.h>

/* {"things", "questions", "twins": [[name…]…], "narrow_pairs",
 *  "closest": [{"things": [name, name], "differences", "questions": [text…]}…],
 *  "useless": [{"question", "fault": "never_yes", "never_no" or "repeats", "repeats": text}…]}
 * A deck that fits on a board also has "board_twins", or else why there is "no_board". */
hunch_status findings_of(json_t **out, const hunch_deck *deck, progress *listener,
                         hunch_error *error);
hunch_status deck_find_faults(json_t **out, core *app, const actor *who, const char *name,
                              hunch_error *error);

#endif
