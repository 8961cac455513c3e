/* The guesser weighs every thing in a deck against a player's answers, and forgives wrong ones.
 *
 * A guesser is prepared once and serves any number of rounds, each of them one game. To undo an
 * answer, start a new round with the same seed and give it the answers that stand.
 *
 * base.h has the rules for errors, ownership and threads. A round uses its guesser and that one's
 * deck as const, so each thread may play its own rounds while nothing changes the deck. Once a
 * round is made, nothing in it allocates or fails. */
#ifndef HUNCH_GUESS_H
#define HUNCH_GUESS_H

#include "deck.h"

/* The wrong guesses after which the player has won. */
#define HUNCH_GUESSES 3

typedef struct hunch_guesser hunch_guesser;
typedef struct hunch_round hunch_round;

typedef enum hunch_prompt {
    HUNCH_ASK = 0,    /* ask a question */
    HUNCH_GUESS = 1,  /* guess a thing */
    HUNCH_STUMPED = 2 /* nothing useful is left to ask */
} hunch_prompt;

/* Prepares a guesser from the deck and its lessons as they are now, in about two bytes a cell. Free
 * it with hunch_guesser_free. It keeps the deck, which must outlive it. The deck may grow and learn
 * meanwhile, but only a new guesser will know. */
HUNCH_API hunch_status hunch_guesser_new(hunch_guesser **out, const hunch_deck *deck,
                                         hunch_error *error);

/* Free its rounds first. NULL is allowed. */
HUNCH_API void hunch_guesser_free(hunch_guesser *guesser);

/* Starts a round that plays to be right within `turns` questions and guesses, and may go on after
 * that. Within one version, the same seed, deck and answers give the same round. Free it with
 * hunch_round_free. It keeps the guesser, which must outlive it. */
HUNCH_API hunch_status hunch_round_new(hunch_round **out, const hunch_guesser *guesser,
                                       unsigned turns, uint64_t seed, hunch_error *error);

/* NULL is allowed. */
HUNCH_API void hunch_round_free(hunch_round *round);

/* Decides what to do now, and sets `index` to that question or thing of the deck, or to HUNCH_NONE
 * when stumped. It uses no turn, so asking again gives the same. A right guess needs no call: the
 * round is then over. */
HUNCH_API hunch_prompt hunch_round_next(hunch_round *round, size_t *index);

/* Uses a turn on an answer to any question, whether or not it was asked. If the guesser has no such
 * question or there is no such answer, the turn passes and tells it nothing. */
HUNCH_API void hunch_round_answer(hunch_round *round, size_t question, hunch_answer answer);

/* Uses a turn and a guess on a no to any thing, which is not guessed again. Things that are a
 * kind of it become less likely. If the guesser has no such thing, both pass and tell it nothing.
 */
HUNCH_API void hunch_round_reject(hunch_round *round, size_t thing);

/* Uses a turn but no guess on "close" to a thing: the right kind, but not yet the thing itself. If
 * the guesser has no such thing, the turn passes and tells it nothing. */
HUNCH_API void hunch_round_close(hunch_round *round, size_t thing);

typedef struct hunch_candidate {
    size_t thing;
    double chance; /* from 0 to 1 */
} hunch_candidate;

/* Lists up to `most` of the likeliest things, the leader first, and gives how many it listed. */
HUNCH_API size_t hunch_round_candidates(hunch_round *round, hunch_candidate *out, size_t most);

/* The chance of the leading thing, from 0 to 1. */
HUNCH_API double hunch_round_confidence(hunch_round *round);

/* Whether the turns or the guesses are spent. */
HUNCH_API bool hunch_round_player_won(const hunch_round *round);

/* Gives the round's deck a lesson: the round's answers were about the thing of this name, which is
 * matched as hunch_deck_match_thing does. `thing` becomes its number, and may be NULL. A new thing
 * is added, as a kind of the last guess that was close. Only a new guesser will know.
 *
 * Lessons stay apart from the cells, as in the program. So a thing that was taught once borrows
 * from similar things, and a player who often contradicts the deck counts for less. `player` names
 * who played, or is NULL or "owner" for the deck's owner, who is always believed. So put a prefix
 * before names that players choose.
 *
 * HUNCH_INVALID    the round is of another deck, or a name is no text that a deck can hold
 * HUNCH_TOO_LARGE  a name or the deck would be beyond its limit */
HUNCH_API hunch_status hunch_deck_learn(size_t *thing, hunch_deck *deck, const hunch_round *round,
                                        const char *name, const char *player, hunch_error *error);

#endif
