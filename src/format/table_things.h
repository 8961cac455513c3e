/* A table's lines as things: their names, and what the optional fields add. */
#ifndef FORMAT_TABLE_THINGS_H
#define FORMAT_TABLE_THINGS_H

#include "format/table.h"

hunch_status table_add_things(table *read, hunch_error *error);

#endif
