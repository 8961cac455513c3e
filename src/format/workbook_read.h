/* From an xlsx or ods file to a grid. */
#ifndef FORMAT_WORKBOOK_READ_H
#define FORMAT_WORKBOOK_READ_H

#include "format/grid.h"
#include "format/importer.h"

/* Reads the one sheet that has cells and is not hidden, or the one that the options name. */
hunch_status workbook_read(grid *out, importer *work, const void *bytes, size_t size,
                           hunch_error *error);

#endif
