/* Choosing among the lessons of every deck and tree. Each function runs inside the caller's
 * transaction, and lends its texts until the next row. */
#ifndef STORE_REVIEW_H
#define STORE_REVIEW_H

#include "store/lessons.h"

/* The numbers of the latest lessons of each kind. */
typedef struct lesson_marks {
    int64_t of_decks, of_trees;
} lesson_marks;

/* A NULL text is any. The bounds are included. */
typedef struct review_query {
    const char *id, *deck, *tree, *player, *status;
    int64_t since, until;
    lesson_marks last;
} review_query;

typedef struct review_row {
    const char *id, *place, *player, *status; /* the place is its deck's or tree's name */
    int64_t number, given_at;
    bool of_tree;
    bool is_unapproved; /* it has typed words that have not yet reached children's games */
} review_row;

typedef struct sql_rows review_cursor;

int64_t review_rows_count(store *db, const review_query *chosen);
int64_t review_rows_count_withdrawn(store *db, const review_query *chosen);
int64_t review_rows_count_pending(store *db);
lesson_marks review_rows_latest(store *db);

/* The newest first. */
review_cursor *review_rows_page(store *db, const review_query *chosen, int64_t skip, int64_t most);
/* Those that have another status or are live but unapproved, by their numbers. */
review_cursor *review_rows_to_change(store *db, const review_query *chosen, lesson_status status,
                                     bool with_withdrawn);
bool review_rows_next(review_row *out, store *db, review_cursor *rows);

typedef struct played_row {
    int64_t lesson, given_at;
    const char *player, *origin;
    lesson_outcome outcome;
} played_row;

/* A deck's live lessons, the oldest first. Nothing else may be read until the last has been. */
review_cursor *review_rows_played(store *db, int64_t deck);
bool review_rows_next_played(played_row *out, store *db, review_cursor *rows);

#endif
