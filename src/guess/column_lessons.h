/* What lessons say of one question. */
#ifndef GUESS_COLUMN_LESSONS_H
#define GUESS_COLUMN_LESSONS_H

#include "deck/cell.h"

enum { SWAY_UNIT = 1024 };

/* Both arrays have a cell for each thing in the deck. */
typedef struct column_lessons {
    const cell *cells;
    /* The same as they count towards the column as a whole, in parts of SWAY_UNIT of an answer.
     * With NULL, every answer counts in full. */
    const cell *sway;
    float unsure; /* the share of players who cannot answer it */
} column_lessons;

#endif
