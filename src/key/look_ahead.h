/* A good question for a node of a key: of the few that tell most, the one after which greedy
 * splitting costs least. With sure cells that is never worse than greedy splitting itself. */
#ifndef KEY_LOOK_AHEAD_H
#define KEY_LOOK_AHEAD_H

#include "key/rows.h"

typedef struct look_ahead {
    const key_rows *rows;
    float *yes, *no;     /* by question: the weight that is sure of each */
    uint64_t cells_left; /* to be read for trying questions out; after that it is greedy */
    bool lacks_memory;
} look_ahead;

/* Free it after a failure too. */
hunch_status look_ahead_begin(look_ahead *out, const key_rows *rows, hunch_error *error);
void look_ahead_free(look_ahead *planner);

/* Sets HUNCH_NONE if no question parts the members. */
hunch_status look_ahead_question(size_t *out, look_ahead *planner, const member *members,
                                 size_t count, hunch_error *error);

#endif
