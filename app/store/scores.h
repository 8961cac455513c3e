/* Guess Who scores, a row for each player in each game. Each function runs inside the caller's
 * transaction, and lends its texts until the next row. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "store/store.h"

typedef struct score_row {
    const char *key, *label; /* whose it is, and the name to show */
    int64_t points, won, lost;
} score_row;

/* Replaces what that key had for the game. */
void score_row_put(store *db, const char *game, const score_row *row);

/* These are for all the rows of a key. The last is false if it has none. */
void score_rows_relabel(store *db, const char *key, const char *label);
int64_t score_rows_total(store *db, const char *key);
bool score_rows_remove(store *db, const char *key);

typedef struct sql_rows score_cursor;

/* The sums for each key, the most points first. */
score_cursor *score_rows_sums(store *db);
bool score_rows_next(score_row *out, store *db, score_cursor *rows);

#endif
