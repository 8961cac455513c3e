/* What every call of the core works with: the store, the clock, and what is kept in memory. */
#ifndef CORE_CORE_H
#define CORE_CORE_H

#include "core/actor.h"
#include "core/deck_access.h"
#include "core/knowledge.h"
#include "core/tree_cache.h"
#include "files/tree_file.h"

#include <jansson.h>

enum { DECK_NAME_SIZE = 101 };

/* Why a core in a hurry has made a call fail. Nothing has changed, and the call can be made again:
 * on a core that has time, or once the deck has been adopted. */
typedef struct slow_work {
    bool needs_time, needs_deck, needs_lock;
    bool needs_only_lessons; /* of the deck, which is quick beside a whole load */
    bool is_behind; /* no failure: the call has used an old snapshot, and the deck should be loaded
                     */
    char deck[DECK_NAME_SIZE];
} slow_work;

/* How far a game may be behind other games' wins. Catching up after each of those would take a busy
 * server longer than the games do. */
typedef enum allowed_lag {
    LAG_NONE,
    LAG_A_SECOND,      /* but a game that is started sees them all */
    LAG_WHILE_LOADING, /* a few seconds, and then as long as catching up takes */
    LAG_ANY            /* for a call that has waited for its deck already */
} allowed_lag;

/* A core and its games belong to one thread at a time. */
typedef struct core {
    store *db;
    tree_cache trees;
    tree_file *tree_file;      /* if set, the tree game plays this, and no stored tree */
    int64_t (*now)(void);      /* seconds since 1970 */
    uint64_t (*entropy)(void); /* from the system, unguessable */
    allowed_lag lag;
    bool is_for_children; /* every game is a children's game, whatever its options */
    bool is_hurried;      /* others wait while it works, so it leaves slow work undone */
    slow_work put_off;
    bool keeps_recent_games;     /* in memory, to save replaying them at their next move */
    struct recent_games *recent; /* starts as NULL */
    progress *listener;          /* told of loading a deck; may be NULL */
    /* For core/loaded_decks.h. They start as zeros. */
    struct loaded_deck *loaded; /* the last used first */
    uint64_t editions;
    unsigned noticed_changes;
} core;

/* Call it before work that may take long, such as a deal or the solver's. */
hunch_status core_take_time(core *app, hunch_error *error);

/* 128 unguessable bits, in hexadecimal. */
enum { TOKEN_SIZE = 33 };
void core_token(char out[TOKEN_SIZE], const core *app);

/* Unloads the decks and closes the store. */
void core_close(core *app);

#endif
