/* What only a check of the whole database reads, inside the caller's transaction. */
#ifndef STORE_AUDIT_H
#define STORE_AUDIT_H

#include "base/buffer.h"
#include "store/store.h"

typedef struct sql_rows audit_cursor;

/* How many lessons teach a thing or a question. The key that it lacks is "". */
typedef struct audited_sum {
    const char *question, *thing;
    int64_t taught;
} audited_sum;

/* Appends a line for each fault that the database finds in its own files. */
void audit_rows_inspect(buffer *faults, store *db);
bool audit_rows_lack_picture(store *db, int64_t deck);

/* Nothing else may be read until the last sum has been. */
audit_cursor *audit_rows_sums(store *db, int64_t deck);
bool audit_rows_next_sum(audited_sum *out, store *db, audit_cursor *rows);

/* The range of each game's pieces. */
audit_cursor *audit_rows_games(store *db);
bool audit_rows_next_game(int64_t *first, int64_t *last, store *db, audit_cursor *rows);

#endif
