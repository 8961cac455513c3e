/* A question's base cells as a blob. For each position in order it holds the count of answers and,
 * unless that is 0, the hundredths of yeses, both as unsigned LEB128. A count of
 * CELL_MAX_ANSWERS + n stands for the cell before it, n more times. */
#ifndef STORE_COLUMN_H
#define STORE_COLUMN_H

#include "deck/cell.h"

void column_encode(buffer *out, const cell *cells, size_t count);

/* Gives the number of cells, or HUNCH_NONE if one is not valid or there are more than `room`. */
size_t column_decode(cell *out, size_t room, const uint8_t *bytes, size_t size);

#endif
