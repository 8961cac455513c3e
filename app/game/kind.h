/* What a kind of game provides to game.c, which owns the record and with it undo and replay.
 *
 * A record is a seed, a setup and a list of steps. A step is a player's move, or something that the
 * computer showed or did. Choices are made once, in `set_up`, `accept` and `advance`, and written
 * down. `apply` only follows them, so replay stays true when knowledge has changed meanwhile. */
#ifndef GAME_KIND_H
#define GAME_KIND_H

#include "game/inputs.h"
#include "game/options.h"
#include "game/result.h"
#include "game/setup.h"
#include "game/step.h"

/* These outlast every state that is opened with them. */
typedef struct game_context {
    const game_inputs *inputs;
    uint64_t seed;
    game_setup setup;
    const char *id;                /* names what this game saves */
    const char *player;            /* whose lessons those are */
    bool has_saved, awaits_review; /* of its lesson */
} game_context;

typedef struct game_kind {
    const char *name;
    /* Those that it reads, beside "game", "seed", "children" and "language". A record keeps no
     * others. */
    const char *options[6];
    const step_format *steps;
    size_t state_size;
    bool thinks_long; /* any move or view may take the solver */
    bool is_shared;   /* it has two places, and its first setup has an invite */

    /* Checks the options and fills in the setup, which has only the series that was carried over.
     */
    hunch_status (*set_up)(game_context *context, json_t *options, hunch_error *error);

    /* Only for a game of rounds, where "new" is a move like any other. True once all its players
     * want the next round, which `next` then describes. */
    bool (*carry_over)(game_series *next, const void *state);

    /* Makes zeroed memory the state before the first step. `close` follows even a failure. */
    hunch_status (*open)(void *state, game_context *context, hunch_error *error);
    void (*close)(void *state);

    /* Only for a game whose moves and look-ups read nothing but the guesser of the setup's deck.
     * Another is replayed after it has been set aside. The first borrows the guesser again, and
     * makes the state what a replay would. The second frees what only saves the first some time,
     * and the third says how many bytes that is. */
    hunch_status (*resume)(void *state, hunch_error *error);
    void (*shrink)(void *state);
    size_t (*spare_bytes)(const void *state);

    /* Checks a move and fills in a zeroed step, or says in a player's words why not. game.c notes
     * who made it, and itself handles "undo" and "new". */
    hunch_status (*accept)(game_step *step, const void *state, unsigned place, const json_t *move,
                           hunch_error *error);

    /* Chooses the computer's next step, or leaves its type 0 when it is a player's turn or the end.
     */
    hunch_status (*advance)(game_step *step, void *state, hunch_error *error);

    /* Follows a step, whether new or replayed. The step outlasts the state, and may be kept. */
    hunch_status (*apply)(void *state, const game_step *step, hunch_error *error);

    /* Says why the last move cannot be taken back, or returns NULL. May be NULL itself. */
    const char *(*undo_refusal)(const void *state);

    /* Says what must be saved to agree with the state, if anything. Called after every move. May be
     * NULL. */
    hunch_status (*result)(game_result *out, void *state, hunch_error *error);

    /* Each writes members of an open object. A view has a "state", and only what that place may
     * see. `consult` may be NULL. */
    hunch_status (*view)(buffer *view, void *state, unsigned place, hunch_error *error);
    hunch_status (*consult)(buffer *reply, void *state, const json_t *request, hunch_error *error);
} game_kind;

extern const game_kind GUESS_GAME, ASK_GAME, TREE_GAME, WHO_GAME, FRIENDS_GAME, CODE_GAME;

void game_token(char out[GAME_TOKEN_SIZE], const game_inputs *inputs);

/* Reads the options' "deck" into `name`, which comes with the usual one. The options of a hidden
 * deck are left with its key, so that a friend can start the rematch. */
hunch_status game_open_deck(deck_terms *out, const char **name, const game_context *context,
                            json_t *options, hunch_error *error);

/* False if the setup skips the lesson, or the player's lessons are ignored. */
bool game_learns(const game_context *context);

/* Adds to a view whether the game is "learning", and whether its lesson is "pending". */
void view_add_learning(buffer *view, const game_context *context, bool has_lesson);

#define GAME_OVER TRANSLATABLE("the game is over; only a new one can follow")

#endif
