/* Rules that find the columns which are no questions, before the names are looked for. */
#ifndef FORMAT_TABLE_ASIDE_H
#define FORMAT_TABLE_ASIDE_H

#include "format/table_census.h"

/* Gives roles to the columns that cannot hold the names: ids, addresses and picture files. */
void table_set_aside(table *read);

/* Whether a column with neither a heading nor the names is a data frame's index. That comes first,
 * in any order, or counts upwards in the middle where two exports were put together. */
bool table_is_index(table *read, table_field *field, const census *found);

#endif
