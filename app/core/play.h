/* Playing a game that the caller holds in memory, as the terminal does. What it teaches or scores
 * is saved, but the game itself is not: core/play_stored.h is for that. */
#ifndef CORE_PLAY_H
#define CORE_PLAY_H

#include "core/core.h"
#include "game/game.h"

#include <hunch/duel.h>

/* `player` is who its lessons will be from, or NULL for the actor. End it with game_free. */
hunch_status play_start(game **out, core *app, const actor *who, const char *player,
                        const json_t *options, hunch_error *error);

/* A move that fails changes nothing. One that succeeds has saved whatever it taught or scored. */
hunch_status play_move(core *app, const actor *who, game *played, unsigned place,
                       const json_t *move, hunch_error *error);

/* The second half of play_move, for the core's own files: it follows game_move. */
hunch_status play_conclude(core *app, const actor *who, game *played, const game_result *result,
                           hunch_error *error);

/* As game_view and game_consult. */
hunch_status play_view(buffer *out, core *app, const actor *who, game *played, unsigned place,
                       hunch_error *error);
hunch_status play_consult(buffer *out, core *app, const actor *who, game *played,
                          const json_t *request, hunch_error *error);

/* Deals a board outside any game, of `faces` faces or 0 for the usual. The caller has seen to it
 * that the actor may see the deck, and frees both. */
hunch_status play_deal(hunch_board **board, hunch_deck **deck, core *app, const actor *who,
                       const char *name, const char *language_tag, size_t faces, uint64_t seed,
                       hunch_error *error);

#endif
