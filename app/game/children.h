/* A children's game shows nothing that is marked for grown-ups, and nothing that another player
 * typed until the owner has approved it. What may be shown of the latter is decided once, in the
 * setup. */
#ifndef GAME_CHILDREN_H
#define GAME_CHILDREN_H

#include "deck/part.h"
#include "game/kind.h"

/* Reads the option "children" into the setup. With a `deck`, also notes what players have typed
 * into it that the game may show, which includes all that `player` typed unless that is NULL. */
hunch_status children_set_up(game_context *context, const json_t *options, const char *deck,
                             const char *player, hunch_error *error);

static inline bool children_play(const game_context *context)
{
    return context->inputs->for_children || context->setup.for_children;
}

/* What the game must leave out of the deck, which is nothing unless children play it. Free the
 * filter after a failure too. */
hunch_status children_filter(deck_filter *out, const game_context *context, const hunch_deck *deck,
                             hunch_error *error);

#endif
