/* The rows of decks' lessons. Each function runs inside the caller's transaction, and lends its
 * texts until it is called again or the transaction ends. */
#ifndef STORE_LESSONS_H
#define STORE_LESSONS_H

#include "learn/trust.h"
#include "store/store.h"

/* Only live lessons count. A pending one waits for the owner. */
typedef enum lesson_status { LESSON_LIVE, LESSON_PENDING, LESSON_WITHDRAWN } lesson_status;
extern const char *const LESSON_STATUSES[];

/* Whether the guesser won the game within its turns. Version 1.0.0 did not note that. */
typedef enum lesson_outcome { OUTCOME_UNNOTED, OUTCOME_GUESSED, OUTCOME_MISSED } lesson_outcome;

typedef struct lesson_row {
    const char *game, *player;
    const char *answers; /* JSON */
    int64_t given_at;
    lesson_status status;
    bool has_typed, is_approved;
    int64_t id;
    const char *origin;
    lesson_outcome outcome;
    bool keeps_name; /* that was taught, without having typed it */
} lesson_row;

bool lesson_row_find(lesson_row *out, store *db, int64_t deck, const char *game);
bool lesson_row_at(lesson_row *out, store *db, int64_t id);

/* Adds a lesson if the row's id is 0, and otherwise changes all but its player, origin and time.
 * Gives the id. */
int64_t lesson_row_put(store *db, int64_t deck, const lesson_row *row);
void lesson_row_remove(store *db, int64_t deck, const char *game);
void lesson_row_set_status(store *db, int64_t id, lesson_status status, bool is_approved);
void lesson_row_set_pending(store *db, int64_t deck, const char *game);

typedef struct sql_rows lesson_cursor;

/* The oldest first. Nothing else may be read or written until the last of the first has been. */
lesson_cursor *lesson_rows_scan(store *db, int64_t deck);
lesson_cursor *lesson_rows_live(store *db, int64_t deck);
lesson_cursor *lesson_rows_typed(store *db, int64_t deck); /* live too */
/* The live ones that keep a name without having typed it. */
lesson_cursor *lesson_rows_keeping_wins(store *db, int64_t deck);
/* The live ones with typed words that are approved, that player's or the owner's. */
lesson_cursor *lesson_rows_approved(store *db, int64_t deck, const char *player);
bool lesson_rows_next(lesson_row *out, store *db, lesson_cursor *rows);

#endif
