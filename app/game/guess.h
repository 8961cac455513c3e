/* The guesser as a game: what its rules, its lesson and its views share.
 *
 * Steps name a thing as {"key", "name", "article", "text", "emoji", "description"} and a question
 * as {"key", "text"}, so that the record still reads when the deck has lost them. A guess that has
 * members is also marked "general", and a question has a "wording" if it was asked in other words.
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
#ifndef GAME_GUESS_H
#define GAME_GUESS_H

#include "game/kind.h"
#include "guess/round.h"

typedef enum guess_phase {
    GUESS_THINKING, /* the computer's step is due */
    GUESS_QUESTION,
    GUESS_GUESS,
    GUESS_STUMPED,
    GUESS_WON,
    GUESS_TAUGHT
} guess_phase;

/* A prompt and its answer. The texts belong to the steps. */
typedef struct guess_turn {
    const json_t *question, *guess; /* one is NULL */
    const char *key, *text;         /* of the question, or the key and name of the thing */
    hunch_answer answer;
    bool is_close; /* to a guess, whose `answer` is then unknown */
} guess_turn;

typedef struct guess_state {
    game_context *context;
    lent_guesser known;
    hunch_round *round;
    deck_filter hidden; /* what a children's game leaves out */
    guess_phase phase;
    const json_t *prompt; /* the question or thing that awaits an answer */
    guess_turn *turns;    /* those that were played, then the follow-ups */
    size_t turn_count, turn_capacity;
    buffer answers;            /* the same, written once for all the views that list them */
    const json_t *wrong_guess; /* the latest, close or not */
    const json_t *close_guess; /* the latest that was close */
    unsigned turns_played, changes;
    bool player_won;

    const json_t *subject; /* the thing that the game was about, once that is known */
    const json_t *ending;  /* the step that said so */
    unsigned follow_ups;
} guess_state;

/* Where a step's thing or question is in today's deck, or HUNCH_NONE. */
hunch_status guess_find_thing(size_t *out, const guess_state *state, const json_t *thing,
                              hunch_error *error);
hunch_status guess_find_question(size_t *out, const guess_state *state, const json_t *question,
                                 hunch_error *error);

/* These return NULL if there is no memory. */
json_t *guess_describe_thing(const hunch_deck *deck, size_t index);
json_t *guess_describe_question(const deck_question *question);
json_t *guess_show_things(const hunch_deck *deck, const size_t *things, size_t count);

/* guess_lesson.c */
bool guess_teaches(const guess_state *state);
hunch_status guess_accept_reveal(json_t **step, const guess_state *state, const json_t *move,
                                 hunch_error *error);
hunch_status guess_add_disagreements(json_t *step, const guess_state *state, const json_t *thing,
                                     hunch_error *error);
hunch_status guess_result(game_result *out, void *opaque, hunch_error *error);

/* guess_view.c */
hunch_status guess_view(json_t *view, void *opaque, unsigned place, hunch_error *error);
hunch_status guess_consult(json_t *reply, void *opaque, const json_t *request, hunch_error *error);

#endif
