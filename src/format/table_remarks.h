/* Lines of a table that are no things: totals, the headings again, and remarks on their own. */
#ifndef FORMAT_TABLE_REMARKS_H
#define FORMAT_TABLE_REMARKS_H

#include "format/table.h"

hunch_status table_drop_remarks(table *read, hunch_error *error);

#endif
