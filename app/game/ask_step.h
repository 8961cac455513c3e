/* The steps of the reverse game. Each is a move, and holds the reply that it got. They are stored
 * as
 *
 *     {"move": "ask", "typed": …, "answer": "yes", "question": …}     and any of the reply's other
 * fields
 *     {"move": "guess", "key": …, "answer": "no", "question": …}
 *     {"move": "hint", "answer": "yes", "question": …}                {"move": "give_up"}
 *
 * with "won" if the move ended the game. A typed guess has its thing's "key" too, and a hint that
 * is a letter has that as its key. */
#ifndef GAME_ASK_STEP_H
#define GAME_ASK_STEP_H

#include "ask/understand.h"
#include "game/step.h"

enum { ASK_QUESTION = 1, ASK_GUESS, ASK_HINT, ASK_GIVE_UP };

typedef struct ask_step {
    game_step base;
    const char *typed, *key, *question, *wording; /* each may be NULL */
    puzzlement doubt;
    verdict given;
    bool is_opposite, is_close, has_won;
} ask_step;

extern const step_format ASK_STEPS;

static inline bool ask_step_uses_turn(const ask_step *step)
{
    return step->base.type != ASK_GIVE_UP && step->doubt == UNDERSTOOD && !step->given.is_unknown;
}

/* Writes the reply's fields, which are stored as they are shown. */
void ask_step_show(buffer *out, const ask_step *step);

#endif
