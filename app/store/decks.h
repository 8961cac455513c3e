/* The rows of the decks themselves. Each function runs inside the caller's transaction, and lends
 * its texts until it is called again or the transaction ends. */
#ifndef STORE_DECKS_H
#define STORE_DECKS_H

#include "deck/deck.h"
#include "store/deck_sizes.h"

/* Rows that are being read, one at a time. */
typedef struct sql_rows deck_cursor;

typedef struct deck_row {
    int64_t id, revision, reload_revision;
} deck_row;

/* False if there is none. The second also goes by a deck's former names. */
bool deck_row_find(deck_row *out, store *db, const char *name);
bool deck_row_follow(deck_row *out, store *db, const char *name);

typedef struct deck_details {
    const char *language, *think_of, *link_key;
    const char *fingerprint; /* NULL unless it is built in */
    bool is_consensus;
    unsigned turns;
    int64_t base_revision;
} deck_details;

bool deck_row_details(deck_details *out, store *db, int64_t id);

typedef struct listed_deck {
    int64_t id, revision, live_lessons;
    const char *name, *think_of, *language;
    bool is_built_in, is_hidden, is_consensus;
    bool has_size; /* false if none is kept, or the kept one is void */
    deck_size size;
} listed_deck;

/* In the order of their names. */
deck_cursor *deck_rows_list(store *db, bool with_hidden);
bool deck_rows_next(listed_deck *out, store *db, deck_cursor *rows);

/* The first names of decks that are not hidden. The second gives NULL at the end. */
deck_cursor *deck_rows_names(store *db, size_t most);
const char *deck_rows_next_name(store *db, deck_cursor *rows);

/* Of any status. */
int64_t deck_row_count_lessons(store *db, int64_t id);

/* Both raise all of the deck's revisions. The first creates it if need be, and gives its id. The
 * second also clears its fingerprint. */
int64_t deck_row_put(store *db, const char *name, const hunch_deck *deck, const char *fingerprint);
void deck_row_mark_edited(store *db, int64_t id, const char *language_tag);

void deck_row_rename(store *db, int64_t id, const char *name);
void deck_row_set_key(store *db, int64_t id, const char *link_key);
/* Its base and lessons go with it. */
void deck_row_remove(store *db, int64_t id);

#endif
