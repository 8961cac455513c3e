/* Columns that share their values, such as Type 1 and Type 2. Each value is one question, with
 * yes for a thing that has it in any of them. */
#ifndef FORMAT_TABLE_SLOTS_H
#define FORMAT_TABLE_SLOTS_H

#include "format/table.h"

/* Links such fields, and gives the first the heading that they share. */
hunch_status table_link_slots(table *read, hunch_error *error);

#endif
