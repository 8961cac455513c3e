/* From a grid to a deck, in steps that each have a file of their own. */
#ifndef FORMAT_TABLE_READ_H
#define FORMAT_TABLE_READ_H

#include "format/grid.h"
#include "format/importer.h"

hunch_status table_read(importer *work, const grid *sheet, hunch_error *error);

#endif
