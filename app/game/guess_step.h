/* The steps of a guessing game. They name things and questions in full, so that a record still
 * reads when the deck has lost them. They are stored as
 *
 *     {"prompt": "question", "question": …}    {"prompt": "guess", "thing": …}
 *     {"prompt": "stumped"}                    {"prompt": "taught"}
 *     {"move": "answer", "answer": "yes"}      and "disagreements", if it ends the game
 *     {"move": "answer", "answer": "close"}    only to a guess
 *     {"move": "change", "turn": 2, "answer": "no"}   and "disagreements", if it ends the game
 *     {"move": "reveal", "thing": …, "new": true, "disagreements": …, "question": …, "answer": …}
 *
 * A reveal may also have "namesakes", or be marked "grown_up" if a children's game cannot show it.
 */
#ifndef GAME_GUESS_STEP_H
#define GAME_GUESS_STEP_H

#include "deck/deck.h"
#include "game/step.h"

typedef struct guess_thing {
    const char *key, *name;
    const char *text;                                         /* the name with its article */
    const char *article, *emoji, *description, *picture;      /* each may be NULL */
    enum { GENERAL_UNSAID, GENERAL_NO, GENERAL_YES } general; /* whether a guess has members */
} guess_thing;

typedef struct guess_question {
    const char *key, *text;
    const char *wording; /* NULL unless it was asked in other words */
} guess_question;

typedef struct guess_reply {
    hunch_answer answer;
    bool is_close; /* to a guess, whose `answer` is then unknown */
} guess_reply;

/* A turn at which the player answered otherwise than the deck does for the thing. */
typedef struct guess_disagreement {
    size_t turn; /* from 1 */
    const char *question;
    hunch_answer given, expected;
} guess_disagreement;

enum {
    STEP_ANSWER = 1,
    STEP_QUESTION,
    STEP_GUESS,
    STEP_STUMPED,
    STEP_TAUGHT,
    STEP_CHANGE,
    STEP_REVEAL
};

typedef struct guess_step {
    game_step base;
    guess_thing thing;       /* its key is NULL if the step has none */
    guess_question question; /* likewise */
    guess_reply reply;
    size_t turn;              /* that is changed, from 1 */
    bool is_new, is_grown_up; /* of a revealed thing */

    /* Only a step that ends the game has these. */
    guess_disagreement *disagreements;
    guess_thing *namesakes;
    size_t disagreement_count, namesake_count;
} guess_step;

extern const step_format GUESS_STEPS;

guess_thing guess_copy_thing(kept_texts *texts, const hunch_deck *deck, size_t index);
guess_question guess_copy_question(kept_texts *texts, const deck_question *question);

/* An answer's word, or "close". A word that is neither reads as unknown, and is false. */
const char *guess_reply_word(guess_reply reply);
bool guess_read_reply(guess_reply *out, const char *word);

/* The first writes a thing's fields, and the second a whole object of them. */
void guess_describe_thing(buffer *out, const guess_thing *thing);
void guess_show_thing(buffer *out, const char *name, const guess_thing *thing);

/* Writes an ending's "disagreements" and any "namesakes", which are stored as they are shown. */
void guess_show_ending(buffer *out, const guess_step *step);

#endif
