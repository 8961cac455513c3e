/* Two rows of headings: groups above their traits ("Hair" over "black" and "red"), or short keys
 * beside whole questions. */
#ifndef FORMAT_TABLE_HEADINGS_H
#define FORMAT_TABLE_HEADINGS_H

#include "format/table.h"

/* Looks above and below the row of headings, which may turn out to be the one below. */
void table_find_second_row(table *read, size_t *top, size_t first_column);

/* Gives each field its heading and that heading's words. */
hunch_status table_read_headings(table *read, hunch_error *error);

/* Once the language and the roles are known: words each heading together with its group. */
hunch_status table_word_groups(table *read, hunch_error *error);

#endif
