/* A cell counts answers, and its text is the one that a deck table uses. */
#ifndef DECK_CELL_H
#define DECK_CELL_H

#include "base/buffer.h"

#include <hunch/deck.h>

enum { CELL_YES = 100, CELL_PROBABLY = 80, CELL_MAYBE = 50, CELL_PROBABLY_NOT = 20 };
enum { CELL_MAX_ANSWERS = 40000000 }; /* so that `yes` fits */

/* Invariant: yes <= CELL_YES * answers. No answers means unknown. */
typedef struct cell {
    uint32_t yes; /* in hundredths of an answer */
    uint32_t answers;
} cell;

cell cell_from_answer(hunch_answer answer);

static inline bool cell_is_same(cell a, cell b)
{
    return a.yes == b.yes && a.answers == b.answers;
}

/* Pools two counts. Beyond CELL_MAX_ANSWERS, it keeps their proportion. */
cell cell_add(cell a, cell b);

/* The share of yeses, from 0 to 1. It must have some answers. */
static inline float cell_share(cell counted)
{
    return (float)counted.yes / (float)(counted.answers * CELL_YES);
}

/* Whether two answers clearly lean opposite ways. */
static inline bool answers_disagree(hunch_answer a, hunch_answer b)
{
    return (a < HUNCH_UNKNOWN && b > HUNCH_UNKNOWN) || (a > HUNCH_UNKNOWN && b < HUNCH_UNKNOWN);
}

/* The nearest answer. One that is too close to call is HUNCH_UNKNOWN. */
hunch_answer cell_answer(cell counted);

/* "yes", "no", "unknown", "probably" and "probably_not". */
const char *answer_word(hunch_answer answer);
bool answer_from_word(hunch_answer *out, const char *word);

/* Reads "yes", "probably", "80%", "2 of 3", "?" and the like, trimmed. */
bool cell_parse(cell *out, const char *text);
void cell_add_text(buffer *out, cell counted);

#endif
