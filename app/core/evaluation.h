/* How well a stored deck plays, as JSON for any front end. */
#ifndef CORE_EVALUATION_H
#define CORE_EVALUATION_H

#include "core/core.h"
#include "guess/rehearsal.h"

#include <jansson.h>

/* Whom `deck_evaluate` plays about. All zero is the whole deck. */
typedef struct rehearsal_scope {
    const char *except; /* a deck whose things are not dealt to the player who is like people */
    char *picks;        /* in place of popularity: typed names, a line each. It is cut up */
    bool is_for_children;
} rehearsal_scope;

/* A plan with no turns takes the deck's. Gives
 * {"games", "turns", "players": [{"wrong_percent", "won", "mean_turns"}…],
 *  "people": {"won", "mean_turns"}, with picks their number as "picks" and how many are "absent",
 *  "hardest": [{"name", "lost", "mean_turns", "taken_for"}…]} */
hunch_status deck_evaluate(json_t **out, core *app, const actor *who, const char *name,
                           rehearsal_plan plan, const rehearsal_scope *scope, hunch_error *error);

#endif
