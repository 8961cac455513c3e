/* The best key for up to 64 rows: branch and bound over the sets of rows that can reach a node. */
#ifndef KEY_EXACT_H
#define KEY_EXACT_H

#include "key/rows.h"

typedef struct exact_search exact_search;

/* Sets `out` to NULL if the search would need more than `budget` positions. */
hunch_status exact_solve(exact_search **out, const key_rows *rows, size_t budget,
                         hunch_error *error);
void exact_free(exact_search *solved);

/* The question at a node of the best key, or HUNCH_NONE at a leaf. */
size_t exact_question(const exact_search *solved, const member *members, size_t count);

#endif
