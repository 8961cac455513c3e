/* One interface over every game: a move in, a view out. A game reads nothing but its inputs, and
 * saves nothing itself. docs/json.md lists the moves and views. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/inputs.h"
#include "game/options.h"
#include "game/result.h"

typedef struct game game;

/* `options` names the game and its settings: {"game": "guess", "deck": "things", "seed": 7}.
 * `player` is who its lessons will be from. */
hunch_status game_new(game **out, const char *player, const json_t *options, hunch_error *error);
void game_free(game *played);

/* Gives a game the inputs for the calls that follow: to begin, move, view or consult. */
void game_lend(game *played, const game_inputs *inputs);

/* Begins the first game, or the next after RESULT_NEXT_GAME. A failure changes nothing. */
hunch_status game_begin(game *played, hunch_error *error);

/* The two halves of game_begin. The second lets the computer play until it is a player's turn, and
 * reads no more than a move does. After it has failed, the game is fit only to be freed. */
hunch_status game_set_up_next(game *played, hunch_error *error);
hunch_status game_settle(game *played, hunch_error *error);

/* Whether a move or a view may take the solver. */
bool game_thinks_long(const game *played);

const char *game_kind_name(const game *played);
/* Appends, each after a space, the names of the options that the game named in `options` reads. If
 * they name none, it appends every game's. */
void game_list_options(buffer *out, const json_t *options);

/* The tag that its options gave, or "". */
const char *game_language(const game *played);

const char *game_player(const game *played);

/* Whether it is between friends, and the secret by which the second of them joins, or "". */
bool game_is_shared(const game *played);
const char *game_invite(const game *played);

/* All that a game is, secrets included, for keeping between runs. Each call writes the next piece,
 * as JSON: what the record has gained, or else the whole of it. */
hunch_status game_record(buffer *piece, bool *is_whole, game *played, hunch_error *error);

/* `pieces` is an array of a whole record and the pieces that followed it. */
hunch_status game_restore(game **out, const json_t *pieces, hunch_error *error);

/* Gives back what the game was lent. It catches up with any change when it is next used. */
void game_set_aside(game *played);

/* What a game that is set aside holds only to be quicker then, and a way to free that. */
size_t game_spare_bytes(const game *played);
void game_shrink(game *played);

/* The name of a deck, if moves and look-ups read no source but that deck's guesser. Else NULL. */
const char *game_guessers_deck(const game *played);

/* A move that fails changes nothing. After one that succeeds, the caller acts on the result and
 * then either keeps the move, saying whether its lesson awaits review, or takes it back. */
hunch_status game_move(const game_result **out, game *played, unsigned place, const json_t *move,
                       hunch_error *error);
void game_keep_move(game *played, bool awaits_review);
void game_take_back_move(game *played);

/* Writes what the player in that place may see, as members of an object that the caller has opened.
 */
hunch_status game_view(buffer *out, game *played, unsigned place, hunch_error *error);

/* Answers a front end's question about the game, such as what a typed name means. It is not a
 * move, and any place may ask, so the answer, a JSON object, must hold no secret. */
hunch_status game_consult(buffer *out, game *played, const json_t *request, hunch_error *error);

#endif
