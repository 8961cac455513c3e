/* The questions that a deck's players have typed and Hunch has not understood. Each function runs
 * inside the caller's transaction. */
#ifndef STORE_UNHEARD_H
#define STORE_UNHEARD_H

#include "store/store.h"

/* A deck keeps this many of the most often asked, and as many of the latest. So a flood of new ones
 * cannot push out the common ones, and a new one has time to become common. */
enum { UNHEARD_KEPT = 100 };

/* Counts one more asking of the question with that key. Needs a STORE_WRITE. */
void unheard_row_count(store *db, int64_t deck, const char *key, const char *text);

typedef struct sql_rows unheard_cursor;

typedef struct unheard_row {
    const char *text; /* lent until the next row */
    int64_t asked;
} unheard_row;

/* The most often asked first, and among equals the latest. */
unheard_cursor *unheard_rows_list(store *db, int64_t deck);
bool unheard_rows_next(unheard_row *out, store *db, unheard_cursor *rows);

void unheard_rows_clear(store *db, int64_t deck);

#endif
