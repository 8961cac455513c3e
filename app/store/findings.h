/* What is wrong with a stored deck, and how well it plays, as JSON for any front end. */
#ifndef STORE_FINDINGS_H
#define STORE_FINDINGS_H

#include "guess/rehearsal.h"
#include "store/store.h"

#include <jansson.h>

/* {"things", "questions", "twins": [[name…]…], "narrow_pairs",
 *  "closest": [{"things": [name, name], "differences", "questions": [text…]}…],
 *  "useless": [{"question", "fault": "never_yes", "never_no" or "repeats", "repeats": text}…]} */
hunch_status findings_of(json_t **out, const hunch_deck *deck, progress *listener,
                         hunch_error *error);
hunch_status store_check_deck(json_t **out, store *db, const char *name, progress *listener,
                              hunch_error *error);

/* {"games", "turns", "players": [{"wrong_percent", "won", "mean_turns"}…],
 *  "hardest": [{"name", "lost", "mean_turns", "taken_for"}…]} */
hunch_status store_rehearse_deck(json_t **out, store *db, const char *name,
                                 const rehearsal_plan *plan, hunch_error *error);

#endif
