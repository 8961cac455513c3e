/* What a field's cells hold, taken together. Several steps ask. */
#ifndef FORMAT_TABLE_CENSUS_H
#define FORMAT_TABLE_CENSUS_H

#include "format/table.h"

/* Fewer things than the first show no pattern by themselves. With as many as the second, values
 * that all differ are hardly categories. */
enum { FEW_THINGS = 6, LONG_TABLE = 12 };

/* Blank and unknown cells are not filled. */
typedef struct census {
    size_t filled, distinct;
    size_t answers, numbers;              /* cells that could be either count as both */
    size_t nones, missing;                /* cells such as "NA" */
    size_t yes_words;                     /* a yes that is more than one letter or digit */
    size_t first_other, first_unnumbered; /* lines, or HUNCH_NONE */
    bool has_only_yeses, has_tick;
    char letters[4]; /* the first few one-letter words */
} census;

census table_count(table *read, const table_field *field);

/* Whether an x is a cross beside ticks, and not a tick itself. */
bool table_x_is_no(const table *read, const census *found);

/* How many filled cells pass the test. */
size_t table_count_where(const table *read, const table_field *field,
                         bool (*test)(const char *text));

/* The average number of words in a filled cell. */
double table_mean_words(const table *read, const table_field *field);

/* The decimal mark of a field of numbers, or a failure that offers both. */
hunch_status table_decimal_mark(char *out, const table *read, const table_field *field,
                                hunch_error *error);

#endif
