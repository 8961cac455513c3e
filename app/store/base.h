/* The rows of a deck's base: what was imported or built in, apart from any lesson. Transactions
 * and texts are as in store/decks.h. */
#ifndef STORE_BASE_H
#define STORE_BASE_H

#include "store/base_layout.h"
#include "store/decks.h"

/* In both, an absent entry is marked as taught, but no live lesson teaches it. */
typedef struct base_thing_row {
    deck_thing thing;
    base_place place;
    bool is_absent;
} base_thing_row;

typedef struct base_question_row {
    const char *key, *text, *requirements, *subject, *made_from;
    base_place place;
    bool is_grown_up, is_taught, is_absent;
} base_question_row;

deck_cursor *base_things(store *db, int64_t deck);
bool base_next_thing(base_thing_row *out, store *db, deck_cursor *rows);
deck_cursor *base_questions(store *db, int64_t deck);
bool base_next_question(base_question_row *out, store *db, deck_cursor *rows);

/* Sets the layout's width, and fails unless its things' positions rise and stay below that. */
hunch_status base_read_width(base_layout *layout, store *db, int64_t deck);
void base_set_width(store *db, int64_t deck, size_t width);

/* Things and questions together. */
int64_t base_count_absent(store *db, int64_t deck);

/* False if any entry of the base or of a live lesson is taught. */
bool base_measure_untaught(deck_size *out, store *db, int64_t deck);

/* Reads a cell for each of the layout's things. `out` has room for its width. */
hunch_status base_read_column(cell *out, store *db, int64_t deck, const base_layout *layout,
                              size_t question);

/* The position must be free. `picture` is a stored one's id or "", and `cells` is what
 * column_encode made. The first is false if there is no memory. */
bool base_insert_thing(store *db, int64_t deck, base_place place, const deck_thing *thing,
                       const char *picture);
void base_insert_question(store *db, int64_t deck, size_t position, const deck_question *question,
                          const buffer *cells);

typedef enum base_table { BASE_THINGS, BASE_QUESTIONS } base_table;

void base_clear(store *db, int64_t deck);
void base_remove_row(store *db, base_table table, int64_t deck, size_t position);

/* NULL stands for none. The text is lent until the operation ends. */
const char *base_phrasebook(store *db, int64_t deck);
void base_set_phrasebook(store *db, int64_t deck, const char *text);

#endif
