/* The guesser as a game: what its rules, its lesson and its views share. */
#ifndef GAME_GUESS_H
#define GAME_GUESS_H

#include "deck/names.h"
#include "deck/part.h"
#include "game/guess_step.h"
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
    const guess_question *question;
    const guess_thing *guess; /* one of the two is NULL */
    guess_reply reply;
} guess_turn;

typedef struct guess_state {
    game_context *context;
    lent_guesser known;
    hunch_round *round;
    deck_filter hidden; /* what is not for children, or has no words in the language */
    guess_phase phase;
    const guess_step *prompt; /* that awaits an answer */
    guess_turn *turns;        /* those that were played, then the follow-ups */
    size_t turn_count, turn_capacity;
    buffer answers;                 /* the same, written once for all the views that list them */
    const guess_thing *wrong_guess; /* the latest, close or not */
    const guess_thing *close_guess; /* the latest that was close */
    unsigned turns_played, changes;
    bool player_won;

    const guess_thing *subject; /* the thing that the game was about, once that is known */
    const guess_step *ending;   /* the step that said so */
    unsigned follow_ups;
    kept_texts lesson_texts; /* of the latest lesson, where they are not the steps' */
} guess_state;

/* Where a step's thing or question is in today's deck, or HUNCH_NONE. */
static inline hunch_status guess_find_thing(size_t *out, const guess_state *state,
                                            const guess_thing *thing, hunch_error *error)
{
    return deck_match_thing(out, state->known.deck, thing->key, thing->name, error);
}

static inline hunch_status guess_find_question(size_t *out, const guess_state *state,
                                               const guess_question *question, hunch_error *error)
{
    return deck_match_question(out, state->known.deck, question->key, question->text, error);
}

/* guess_lesson.c */
bool guess_teaches(const guess_state *state);
hunch_status guess_accept_reveal(guess_step *step, const guess_state *state, const json_t *move,
                                 hunch_error *error);
hunch_status guess_add_disagreements(guess_step *step, const guess_state *state,
                                     const guess_thing *thing, hunch_error *error);
hunch_status guess_result(game_result *out, void *opaque, hunch_error *error);

/* guess_view.c */
hunch_status guess_view(buffer *view, void *opaque, unsigned place, hunch_error *error);
hunch_status guess_consult(buffer *reply, void *opaque, const json_t *request, hunch_error *error);

#endif
