/* Finding a deck by its name, and by its key if it is hidden. */
#ifndef CORE_DECK_ACCESS_H
#define CORE_DECK_ACCESS_H

#include "store/decks.h"

enum { DECK_KEY_SIZE = 33, LONGEST_DECK_NAME = 100 };

typedef struct deck_link {
    char key[DECK_KEY_SIZE]; /* "" if it is not hidden */
    char language[LANGUAGE_TAG_SIZE];
    unsigned turns;
    bool is_consensus;
    const char *whole; /* the built-in deck of which this is a topic, or NULL */
} deck_link;

/* `shown` is the key that a player has brought, or NULL for the owner. With the wrong one, the
 * failure is that of a deck that does not exist. */
hunch_status decks_open(deck_link *out, store *db, const char *name, const char *shown,
                        hunch_error *error);

/* Gives `to` the phrasebook that a deck goes by, which for a built-in topic is its whole deck's. A
 * deck that has gone has none. */
hunch_status decks_copy_phrasebook(hunch_deck *to, store *db, const char *name, hunch_error *error);

/* Names of decks and trees appear in commands and addresses, so they are short and have no slash.
 */
hunch_status name_check(const char *name, hunch_error *error);

/* The rest run inside a transaction. */

/* A failure suggests names to try. The second also goes by a deck's former names. */
hunch_status decks_find(deck_row *out, store *db, const char *name, hunch_error *error);
hunch_status decks_follow(deck_row *out, store *db, const char *name, hunch_error *error);

/* The deck of which a built-in topic is a part, or NULL. Once the owner has changed either, a topic
 * is a deck like any other. */
const char *decks_whole_of(store *db, const char *name);

/* Hides a deck from all who lack its key, or with "" shows it. One that is hidden keeps its key. */
hunch_status decks_hide(store *db, const char *name, const char *key, hunch_error *error);
bool decks_is_hidden(store *db, int64_t id);

#endif
