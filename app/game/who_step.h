/* The steps of Guess Who. Against the computer they are stored as
 *
 *     {"move": "pick", "face": 3}       {"move": "hint", "advice": …}
 *     {"move": "ask", "index": 1}       {"move": "answer"}
 *     {"move": "guess", "index": 3}     {"prompt": "review", "turns": […]}
 *     {"prompt": "ask" or "guess", "index": 1, "approximate": false}
 *
 * A pick may have an "opponent" and a "player", and a player's question a "reversal". Friends ask,
 * answer and guess alike, and have
 *
 *     {"move": "join"}                  {"prompt": "deal", "secrets": [3, 17]}
 *     {"move": "new"}                   {"move": "flip", "index": 3, "down": true}
 *     {"move": "start"}                 {"move": "guessed", "right": true} */
#ifndef GAME_WHO_STEP_H
#define GAME_WHO_STEP_H

#include "game/step.h"

enum {
    WHO_ASK = 1,
    WHO_ANSWER,
    WHO_GUESS,
    WHO_PICK,
    WHO_HINT,
    WHO_COMPUTER_ASKS,
    WHO_COMPUTER_GUESSES,
    WHO_REVIEW,
    WHO_JOIN,
    WHO_DEAL,
    WHO_FLIP,
    WHO_REMATCH,
    WHO_START,
    WHO_GUESSED
};

typedef struct who_terms {
    const char *opponent, *player;
} who_terms;

/* Records hold advice in words, as views show it. */
typedef struct who_advice {
    const char *text; /* of the question to ask, or the name to guess; NULL if there is no advice */
    int question;     /* its number from 1, or 0 for a guess */
    bool is_approximate;
    double chance;
} who_advice;

/* The chances are the player's, whoever moved. */
typedef struct reviewed_turn {
    double chance_before, chance_with_move, chance_after;
    bool is_approximate;
    who_advice better;
} reviewed_turn;

typedef struct who_step {
    game_step base;
    size_t index; /* of a face or a question */
    bool is_approximate, is_down, is_right;
    const char *reversal; /* the typed words, if they asked the opposite of the question */
    size_t secrets[2];
    who_terms terms; /* of a pick, in place of the setup's; NULL in old records */
    who_advice hint;
    reviewed_turn *review;
    size_t reviewed_turns;
} who_step;

extern const step_format WHO_STEPS;

/* These are stored as they are shown. */
void who_show_advice(buffer *out, const char *name, const who_advice *given);
void who_show_review(buffer *out, const char *name, const who_step *step);

/* Writes the fields of a question with that number, or with 0 of a guess. */
void who_describe_move(buffer *out, int question, const char *text, bool is_approximate);

#endif
