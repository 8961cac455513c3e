/* The marks that stay on a cell copied from an encyclopedia, as in "1,200[3]" or "Paris[a]". */
#ifndef FORMAT_TABLE_FOOTNOTES_H
#define FORMAT_TABLE_FOOTNOTES_H

#include "format/grid.h"
#include "format/importer.h"

/* Cuts them off the sheet's words, and says so, unless the options keep them. */
hunch_status table_cut_footnotes(importer *work, grid *sheet, hunch_error *error);

#endif
