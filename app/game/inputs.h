/* All that a game knows of the world. It can read through this and change nothing: what it wants
 * saved comes out of game_move as a value. */
#ifndef GAME_INPUTS_H
#define GAME_INPUTS_H

#include "game/typed_keys.h"
#include "guess/guesser.h"
#include "tree/tree.h"

/* 128 unguessable bits, in hexadecimal. */
enum { GAME_TOKEN_SIZE = 33 };

typedef struct deck_terms {
    char key[GAME_TOKEN_SIZE]; /* "" if the deck is not hidden */
    unsigned turns;
    const char *whole; /* the built-in deck of which this is a topic, or NULL */
} deck_terms;

typedef struct lent_guesser {
    /* In the game's language, with the indices of the guesser's own. The base's entries come first,
     * then the taught ones. */
    const hunch_deck *deck;
    size_t base_things, base_questions;
    const hunch_guesser *guesser;
    uint64_t edition; /* while this is the same, so is all the rest */
} lent_guesser;

static inline bool lent_is_translated(const lent_guesser *lent)
{
    return lent->deck != lent->guesser->deck;
}

typedef struct game_inputs game_inputs;
struct lexicon;

/* Which deck or tree a game needs depends on its options, so it asks for them by name. */
typedef struct game_sources {
    /* `key` is what the player brought, or "". */
    hunch_status (*terms)(deck_terms *out, const game_inputs *inputs, const char *deck,
                          const char *key, hunch_error *error);
    /* Lent until the game is set aside. */
    hunch_status (*guesser)(lent_guesser *out, const game_inputs *inputs, const char *deck,
                            hunch_error *error);
    /* The same, with the index of its words. */
    hunch_status (*lexicon)(const struct lexicon **out, lent_guesser *lent,
                            const game_inputs *inputs, const char *deck, hunch_error *error);
    /* A deck to deal a board from, which the game frees. */
    hunch_status (*deck)(hunch_deck **out, const game_inputs *inputs, const char *deck,
                         hunch_error *error);
    /* The same, with nothing that players have taught. */
    hunch_status (*base)(hunch_deck **out, const game_inputs *inputs, const char *deck,
                         hunch_error *error);
    /* Gives `to` the deck's phrasebook in the language of `to`, if there still is such a deck. */
    hunch_status (*phrasebook)(hunch_deck *to, const game_inputs *inputs, const char *deck,
                               hunch_error *error);
    /* Lent until the next call. `child` is the player of a children's game, or else NULL. */
    hunch_status (*tree)(const hunch_tree **out, const game_inputs *inputs, const char *tree,
                         const char *child, hunch_error *error);
    /* The typed things and questions that children may see, with those of `player` unless that is
     * NULL. The game frees them, after a failure too. */
    hunch_status (*approved)(typed_keys *out, const game_inputs *inputs, const char *deck,
                             const char *player, hunch_error *error);
    hunch_status (*total_score)(int64_t *out, const game_inputs *inputs, const char *scorer,
                                hunch_error *error);
    /* Lets a game fail at its start, rather than when its result is due. */
    hunch_status (*check_can_save)(const game_inputs *inputs, hunch_error *error);
} game_sources;

struct game_inputs {
    bool for_children; /* every game is a children's game, whatever its options */
    bool learns;
    const char *language; /* the player's, from the options, or "". The game itself sets it */
    speech words;         /* of that language, for what a view or a step words */
    /* As in the classic programs: a tree lesson keeps its texts exactly, and cannot be undone. */
    bool is_classic;
    size_t solver_budget;       /* in positions */
    unsigned most_asking_turns; /* of a reverse game, which is replayed at every request */
    /* Whose a score is: `scorer` under any name, or `browser` if no name is given. May be NULL. */
    const char *scorer, *browser;
    uint64_t (*entropy)(void);
    int64_t (*now)(void); /* seconds since 1970 */

    const game_sources *sources;
    void *lender; /* for the sources' own use */
};

#endif
