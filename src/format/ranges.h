/* A cell that gives a number only roughly: "10-15 years", "up to 40" or "60+". */
#ifndef FORMAT_RANGES_H
#define FORMAT_RANGES_H

#include "format/words.h"

typedef struct range {
    double low, high; /* the same for a plain number, and infinite for an open end */
    const char *unit; /* the end of the text that was read, or "" */
} range;

/* Reads "$5" or "€1.5M", with `mark` as the decimal one. */
bool range_read_price(range *out, const char *text, char mark);

/* Reads a range, a price or a plain number. */
bool range_read(range *out, const char *text, char mark);

/* The same with a decimal point, or else with a comma. */
bool range_read_any(range *out, const char *text);

#endif
