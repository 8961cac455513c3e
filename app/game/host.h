/* All that a game may ask of the world. The games make no system call of their own. */
#ifndef GAME_HOST_H
#define GAME_HOST_H

#include "store/decks.h"
#include "store/knowledge.h"
#include "store/tree_keeper.h"

typedef enum lesson_rule { LESSONS_TRUSTED, LESSONS_REVIEWED, LESSONS_IGNORED } lesson_rule;
typedef enum player_act { ACT_NEW_GAME, ACT_LESSON } player_act;

/* What the player in hand may do. All zero is the owner, who may do anything. */
typedef struct player_rights {
    bool is_guest; /* needs a hidden deck's key, and gets less of the solver's time */
    /* The owner and bots speak for many players, and tell them apart by name. A name that anyone
     * else types is only a label. */
    bool is_one_player;
    const char *browser; /* its lasting name, or NULL */
    lesson_rule lessons;
    /* Counts an act, or refuses it. May be NULL. */
    hunch_status (*permit)(void *context, player_act act, hunch_error *error);
    void *context;
} player_rights;

enum { DECK_NAME_SIZE = 101 };

/* Why a host in a hurry has made a call fail. Nothing has changed, and the call can be made again:
 * on a host that has time, or once the deck has been adopted. */
typedef struct slow_work {
    bool needs_thought, needs_deck;
    char deck[DECK_NAME_SIZE];
} slow_work;

/* A host and its games belong to one thread at a time. */
typedef struct game_host {
    store *db;                 /* for decks */
    tree_keeper *trees;        /* for the tree game */
    int64_t (*now)(void);      /* seconds since 1970 */
    uint64_t (*entropy)(void); /* from the system, unguessable */
    /* Catching up after every win would take a busy server longer than the games do. With this set,
     * a game under way may be up to a second behind, until host_stop_lagging. */
    bool may_lag;
    bool is_for_children; /* every game is a children's game, whatever its options */
    bool is_hurried;      /* others wait while it works, so it leaves slow work undone */
    slow_work put_off;
    player_rights rights;
    progress *listener;         /* told of loading a deck; may be NULL */
    struct loaded_deck *loaded; /* the last used first; starts as NULL */
} game_host;

/* Lends a deck's guesser, loaded once and then caught up. That voids the rounds begun on
 * it before, so a host has one game of a deck open at a time, and the rest set aside. */
hunch_status host_knowledge(const knowledge **out, game_host *host, const char *deck,
                            hunch_error *error);

/* Takes a deck that another host's thread has loaded. `epoch` is this host's from before that
 * began. */
void host_adopt(game_host *host, const char *deck, knowledge *loaded, unsigned epoch);

/* Call it before work that may take long, such as a deal or the solver's. */
hunch_status host_take_time(game_host *host, hunch_error *error);

/* Makes the next host_knowledge catch up, for a change that a player would notice. */
void host_stop_lagging(game_host *host);

typedef struct deck_memory {
    size_t decks, bytes;
} deck_memory;

/* Unloads the decks that were used longest ago, until the rest fit in the budget or one is left,
 * and tells what stays. Every game must be set aside. */
deck_memory host_trim(game_host *host, size_t budget);

hunch_status host_permit(const game_host *host, player_act act, hunch_error *error);

/* Reads the options' "deck" into `name`, which comes with the usual one, and checks their "key" if
 * that deck is hidden. The owner's options gain the key, so that a friend can start the rematch. */
hunch_status host_open_deck(deck_link *out, const char **name, const game_host *host,
                            json_t *options, hunch_error *error);

/* 128 unguessable bits, in hexadecimal. */
enum { HOST_TOKEN_SIZE = 33 };
void host_token(char out[HOST_TOKEN_SIZE], const game_host *host);

/* Unloads the decks and closes the store. */
void host_close(game_host *host);

#endif
