/* The rows of a deck's base: what was imported or built in, apart from any lesson. Positions start
 * at 0 and have no gaps. Transactions and texts are as in store/decks.h. */
#ifndef STORE_BASE_H
#define STORE_BASE_H

#include "store/decks.h"

/* In both, an absent entry is marked as taught, but no live lesson teaches it. */
typedef struct base_thing_row {
    deck_thing thing;
    bool is_absent;
} base_thing_row;

typedef struct base_question_row {
    const char *key, *text, *requirements, *subject, *made_from;
    bool is_grown_up, is_taught, is_absent;
} base_question_row;

deck_cursor *base_things(store *db, int64_t deck);
bool base_next_thing(base_thing_row *out, store *db, deck_cursor *rows);
deck_cursor *base_questions(store *db, int64_t deck);
bool base_next_question(base_question_row *out, store *db, deck_cursor *rows);

/* Things and questions together. */
int64_t base_count_absent(store *db, int64_t deck);

/* False if any entry of the base or of a live lesson is taught. */
bool base_measure_untaught(deck_size *out, store *db, int64_t deck);

/* Reads a question's cells, of which there must be `count`. */
hunch_status base_read_column(cell *out, size_t count, store *db, int64_t deck, size_t position);

/* The position must be free. `picture` is a stored one's id or "", and `cells` is what
 * column_encode made. */
void base_insert_thing(store *db, int64_t deck, size_t position, const deck_thing *thing,
                       const char *picture);
void base_insert_question(store *db, int64_t deck, size_t position, const deck_question *question,
                          const buffer *cells);

typedef enum base_table { BASE_THINGS, BASE_QUESTIONS } base_table;

void base_clear(store *db, int64_t deck);
void base_remove_rows(store *db, base_table table, int64_t deck, size_t from, size_t end);

/* Of `stored_count` rows, keeps those at the ascending `positions`, and numbers them from 0. */
void base_keep_rows(store *db, base_table table, int64_t deck, const size_t *positions,
                    size_t count, size_t stored_count);

#endif
