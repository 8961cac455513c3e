/* A deck as the searches for a key see it: its distinct rows, each cell sure or not. */
#ifndef KEY_ROWS_H
#define KEY_ROWS_H

#include "deck/deck.h"

enum { SURE_NO, SURE_YES, UNSURE };

typedef struct key_rows {
    size_t count, question_count;
    uint8_t *cells;      /* by row, the commonest first */
    uint32_t *things;    /* by row: how many have it */
    size_t *first_thing; /* by row */
    size_t *next_thing;  /* by thing: the next with the same row, or HUNCH_NONE */
} key_rows;

/* Free them after a failure too. */
hunch_status key_rows_of(key_rows *out, const hunch_deck *deck, hunch_error *error);
void key_rows_free(key_rows *rows);

static inline const uint8_t *key_row(const key_rows *rows, size_t row)
{
    return rows->cells + row * rows->question_count;
}

/* A row that has reached some node, after this many unsure cells. */
typedef struct member {
    uint32_t row, halvings;
} member;

double member_weight(const key_rows *rows, member each);

/* Lists the members that follow one answer to a question, and returns how many. */
size_t members_after(member *out, const key_rows *rows, const member *members, size_t count,
                     size_t question, bool yes);

#endif
