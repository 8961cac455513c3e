/* The guesser weighs every thing in a deck against a player's answers, and forgives wrong ones.
 *
 * A guesser is prepared once and serves any number of rounds. To undo an answer, start a new round
 * with the same seed and give it the answers that stand. */
#ifndef HUNCH_GUESS_H
#define HUNCH_GUESS_H

#include "deck.h"

/* The wrong guesses after which the player has won. */
#define HUNCH_GUESSES 3

typedef struct hunch_guesser hunch_guesser;
typedef struct hunch_round hunch_round;

typedef enum hunch_prompt {
    HUNCH_ASK,    /* ask a question */
    HUNCH_GUESS,  /* guess a thing */
    HUNCH_STUMPED /* nothing useful is left to ask */
} hunch_prompt;

/* Prepares a guesser from the deck's cells as they are now. The deck must outlive it. */
HUNCH_API hunch_status hunch_guesser_new(hunch_guesser **out, const hunch_deck *deck,
                                         hunch_error *error);
HUNCH_API void hunch_guesser_free(hunch_guesser *guesser);

/* Starts a round that plays to be right within `turns` questions and guesses, and may go on
 * after that. The same seed, deck and answers give the same round. The guesser must outlive it. */
HUNCH_API hunch_status hunch_round_new(hunch_round **out, const hunch_guesser *guesser,
                                       unsigned turns, uint64_t seed, hunch_error *error);
HUNCH_API void hunch_round_free(hunch_round *round);

/* Decides what to do now, and sets `index` to that question or thing. Uses no turn. */
HUNCH_API hunch_prompt hunch_round_next(hunch_round *round, size_t *index);

/* Each uses a turn: an answer to any question, or a no to the guess of any thing.
 * With HUNCH_NONE as the index, the turn passes and nothing is learned. */
HUNCH_API void hunch_round_answer(hunch_round *round, size_t question, hunch_answer answer);
HUNCH_API void hunch_round_reject(hunch_round *round, size_t thing);

/* The chance of the leading thing, from 0 to 1. */
HUNCH_API double hunch_round_confidence(hunch_round *round);

/* Whether the turns or the guesses are spent. */
HUNCH_API bool hunch_round_player_won(const hunch_round *round);

#endif
