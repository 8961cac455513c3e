/* A question's base cells as a blob. For each thing in order it holds the count of answers and,
 * unless that is 0, the hundredths of yeses, both as unsigned LEB128. A count of
 * CELL_MAX_ANSWERS + n stands for the cell before it, n more times. */
#ifndef STORE_COLUMN_H
#define STORE_COLUMN_H

#include "deck/deck.h"

void column_encode(buffer *out, const hunch_deck *deck, size_t question);

/* False unless the blob holds exactly `count` valid cells. */
bool column_decode(cell *out, size_t count, const uint8_t *bytes, size_t size);

#endif
