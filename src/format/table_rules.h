/* Guesses about what a column is for, each a small rule. A column whose role was given as an
 * option meets none of them, and the import tells the user of each guess. */
#ifndef FORMAT_TABLE_RULES_H
#define FORMAT_TABLE_RULES_H

#include "format/table_census.h"

/* Fewer things than the first show no pattern by themselves. With as many as the second, values
 * that all differ are hardly categories. */
enum { FEW_THINGS = 6, LONG_TABLE = 12 };

/* Gives roles to the columns that cannot hold the names: ids, addresses and picture files. */
void table_set_aside(table *read);

/* Whether a column with neither a heading nor the names is a data frame's index. That comes first,
 * in any order, or counts upwards in the middle where two exports were put together. */
bool table_is_index(table *read, table_field *field, const census *found);

/* Once the names are found: gives the field a role, unless it plainly holds answers, numbers or
 * categories. */
hunch_status table_apply_rules(table *read, table_field *field, const census *found,
                               hunch_error *error);

#endif
