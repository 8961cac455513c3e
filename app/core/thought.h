/* The part of a move or a look-up that needs only the game and a snapshot of its deck, taken apart
 * from the rest so that another thread can do it. A thought is begun and concluded on its core's
 * thread, and holds the game meanwhile.
 *
 * It is only a quicker way to the usual result. Where it cannot be begun, or anything goes wrong
 * with it before it is saved, the request is carried out as core/play_stored.h would. */
#ifndef CORE_THOUGHT_H
#define CORE_THOUGHT_H

#include "core/play_stored.h"

typedef struct thought thought;

/* Both give NULL if the request is not one for another thread. The actor and the id must last as
 * long as the thought. */
thought *thought_begin_move(core *app, const actor *who, const char *id, json_t *move);
thought *thought_begin_look_up(core *app, const actor *who, const char *id, json_t *request);

/* For any thread. */
void thought_think(thought *pending);

/* As play_submit and play_look_up. They free the thought. */
hunch_status thought_conclude_move(play_report *out, thought *done, hunch_error *error);
hunch_status thought_conclude_look_up(buffer *out, thought *done, hunch_error *error);

/* Gives up one that no thread is thinking, or NULL. */
void thought_free(thought *abandoned);

#endif
