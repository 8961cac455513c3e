/* What every call of the core works with: the store, the clock, and what is kept in memory. */
#ifndef CORE_CORE_H
#define CORE_CORE_H

#include "core/actor.h"
#include "core/deck_access.h"
#include "core/knowledge.h"
#include "files/tree_file.h"

#include <jansson.h>

enum { DECK_NAME_SIZE = 101 };

/* Why a core in a hurry has made a call fail. Nothing has changed, and the call can be made again:
 * on a core that has time, or once the deck has been adopted. */
typedef struct slow_work {
    bool needs_thought, needs_deck, needs_lock;
    char deck[DECK_NAME_SIZE];
} slow_work;

/* The stored tree that was read last, for as long as it does not change. */
typedef struct tree_cache {
    hunch_tree *tree, *screened; /* the second is the last one lent for a child */
    int64_t id, revision;
    unsigned epoch;
} tree_cache;

/* A core and its games belong to one thread at a time. */
typedef struct core {
    store *db;
    tree_cache trees;
    tree_file *tree_file;      /* if set, the tree game plays this, and no stored tree */
    int64_t (*now)(void);      /* seconds since 1970 */
    uint64_t (*entropy)(void); /* from the system, unguessable */
    /* Catching up after every win would take a busy server longer than the games do. With this set,
     * a game under way may be up to a second behind, until core_stop_lagging. */
    bool may_lag;
    bool is_for_children; /* every game is a children's game, whatever its options */
    bool is_hurried;      /* others wait while it works, so it leaves slow work undone */
    slow_work put_off;
    bool keeps_recent_games;     /* in memory, to save replaying them at their next move */
    struct recent_games *recent; /* starts as NULL */
    progress *listener;          /* told of loading a deck; may be NULL */
    struct loaded_deck *loaded;  /* the last used first; starts as NULL */
} core;

/* Lends a deck's guesser, loaded once and then caught up. That voids the rounds begun on
 * it before, so a core has one game of a deck open at a time, and the rest set aside. */
hunch_status core_knowledge(const knowledge **out, core *app, const char *deck, hunch_error *error);

/* Takes a deck that another core's thread has loaded. `epoch` is this core's from before that
 * began. */
void core_adopt(core *app, const char *deck, knowledge *loaded, unsigned epoch);

/* Call it before work that may take long, such as a deal or the solver's. */
hunch_status core_take_time(core *app, hunch_error *error);

/* Makes the next core_knowledge catch up, for a change that a player would notice. */
void core_stop_lagging(core *app);

typedef struct deck_memory {
    size_t decks, bytes;
} deck_memory;

/* Unloads the decks that were used longest ago, until the rest fit in the budget or one is left,
 * and tells what stays. Every game must be set aside. */
deck_memory core_trim(core *app, size_t budget);

/* 128 unguessable bits, in hexadecimal. */
enum { TOKEN_SIZE = 33 };
void core_token(char out[TOKEN_SIZE], const core *app);

/* Unloads the decks and closes the store. */
void core_close(core *app);

#endif
