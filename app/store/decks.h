/* Stored decks, and their bases: what was imported or built in, apart from any lesson. */
#ifndef STORE_DECKS_H
#define STORE_DECKS_H

#include "deck/deck.h"
#include "store/store.h"

#include <jansson.h>

/* Removes a deck with its lessons. A built-in deck comes back as new when the store next opens. */
hunch_status store_remove_deck(store *db, const char *name, hunch_error *error);

/* Links and games under way go on finding it by its old name, until another deck takes that. */
hunch_status store_rename_deck(store *db, const char *name, const char *wanted, hunch_error *error);

/* An array of {"name", "built_in", "lessons", "hidden"} and any "think_of", by name. */
hunch_status store_list_decks(json_t **out, store *db, bool with_hidden, hunch_error *error);

/* Hides a deck from all who lack its key, or with "" shows it. One that is hidden keeps its key. */
enum { DECK_KEY_SIZE = 33 };
hunch_status store_hide_deck(store *db, const char *name, const char *key, hunch_error *error);

typedef struct deck_link {
    char key[DECK_KEY_SIZE]; /* "" if it is not hidden */
    char language[LANGUAGE_TAG_SIZE];
    unsigned turns;
} deck_link;

/* `shown` is the key that a player has brought, or NULL for the owner. With the wrong one, the
 * failure is that of a deck that does not exist. */
hunch_status store_open_deck(deck_link *out, store *db, const char *name, const char *shown,
                             hunch_error *error);

/* Names of decks and trees appear in commands and addresses, so they are short and have no slash.
 */
hunch_status store_check_name(const char *name, hunch_error *error);

/* The rest is for the store's own files, inside a transaction. */

typedef struct deck_row {
    int64_t id, revision, reload_revision;
} deck_row;

/* The second also goes by a deck's former names. */
hunch_status decks_find(deck_row *out, store *db, const char *name, hunch_error *error);
hunch_status decks_follow(deck_row *out, store *db, const char *name, hunch_error *error);

hunch_status decks_hide(store *db, const char *name, const char *key, hunch_error *error);

/* With `replace`, an existing deck keeps its lessons; without, the result is HUNCH_CONFLICT. */
hunch_status decks_put(store *db, const char *name, const hunch_deck *deck, bool replace,
                       hunch_error *error);

/* Replaces or creates the base. `fingerprint` is a built-in deck's, and NULL makes the deck the
 * user's own, which no newer built-in one replaces. */
hunch_status decks_write_base(store *db, const char *name, const hunch_deck *deck,
                              const char *fingerprint, hunch_error *error);

/* Each adds one row to the base of the deck `id`, at position `i`, which must be free. */
hunch_status decks_insert_thing(store *db, int64_t id, const hunch_deck *deck, size_t i,
                                hunch_error *error);
hunch_status decks_insert_question(store *db, int64_t id, const hunch_deck *deck, size_t i,
                                   hunch_error *error);

#endif
