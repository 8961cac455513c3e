/* What is settled before a game's first step. Each kind of game leaves the others' fields zero. */
#ifndef GAME_SETUP_H
#define GAME_SETUP_H

#include "game/dealt_board.h"
#include "game/typed_keys.h"

/* Where a series of games between friends stands. */
typedef struct game_series {
    int64_t round; /* from 1 */
    int wins[2];   /* before this round, by place; with a code, the player's own come first */
} game_series;

typedef struct game_setup {
    kept_texts texts;
    const char *deck, *tree;
    bool for_children;
    typed_keys approved; /* those that children may see */

    /* The guesser's. */
    unsigned turns;
    bool skips_lesson;

    /* The reverse game's, with `turns`. A topic is a part of `deck`. The last two may be NULL. */
    const char *secret_key;
    unsigned difficulty;
    const char *topic, *day;

    /* Guess Who's. */
    dealt_board board;
    const char *opponent, *player, *scorer, *browser;
    size_t secret; /* the computer's face */

    /* Between friends. */
    game_series series;
    const char *invite; /* only in the first round */
    bool is_talking;
    const char *code; /* of two who play with no server between them */
    unsigned side;    /* 0 or 1, with a code */
} game_setup;

/* Setups are stored, so later versions must go on reading what this has ever written. Free one
 * after a failure too. */
hunch_status setup_read(game_setup *out, const json_t *stored, hunch_error *error);
void setup_write(buffer *out, const game_setup *setup);

void setup_free(game_setup *setup);

#endif
