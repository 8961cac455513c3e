/* The reverse game, in which Hunch thinks of something: what its rules, its setup and its views
 * share. */
#ifndef GAME_ASK_H
#define GAME_ASK_H

#include "ask/secret.h"
#include "game/ask_step.h"
#include "game/kind.h"

enum { ASK_HINTS = 3 };

typedef struct ask_state {
    game_context *context;
    /* A built-in topic only narrows the things. The whole deck answers, since a player may ask
     * anything. */
    lent_guesser topic, whole;
    deck_filter hidden; /* what is outside the topic, or not for children */
    field left;
    size_t secret;

    const ask_step **turns;
    size_t turn_count, turn_capacity;
    const ask_step *last; /* whether or not it used a turn */
    unsigned hints, free_moves;
    bool is_over;
} ask_state;

/* ask_setup.c */
extern const char *const DIFFICULTY_NAMES[DIFFICULTIES];
hunch_status ask_set_up(game_context *context, json_t *options, hunch_error *error);
/* Borrows the decks, and begins the field. ask_close follows even a failure. */
hunch_status ask_borrow(ask_state *state, game_context *context, hunch_error *error);
void ask_close(void *opaque);

/* ask.c: narrows a field by a turn, as today's deck understands it. */
hunch_status ask_narrow(field *left, const ask_step *turn, hunch_error *error);
/* Whether a children's game must not put it into Hunch's own words. */
bool ask_hides(const ask_state *state, const meaning *asked);

/* ask_view.c */
hunch_status ask_view(buffer *view, void *opaque, unsigned place, hunch_error *error);
hunch_status ask_consult(buffer *reply, void *opaque, const json_t *request, hunch_error *error);

#endif
