/* Where a table's headings are, and which way round it is. */
#ifndef FORMAT_TABLE_LAYOUT_H
#define FORMAT_TABLE_LAYOUT_H

#include "format/table.h"

hunch_status table_lay_out(table *read, size_t heading_rows, hunch_error *error);

#endif
