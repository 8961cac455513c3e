/* From a grid to a deck, in steps that each have a file of their own. */
#ifndef FORMAT_TABLE_READ_H
#define FORMAT_TABLE_READ_H

#include "format/grid.h"
#include "format/importer.h"

hunch_status table_read(importer *work, grid *sheet, hunch_error *error);

/* The same for a grid that starts with one row of headings, or with a row of groups above that. */
hunch_status table_read_under(importer *work, grid *sheet, size_t heading_rows, hunch_error *error);

#endif
