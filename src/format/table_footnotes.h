/* The marks that stay on a cell copied from an encyclopedia, as in "1,200[3]" or "Paris[a]". */
#ifndef FORMAT_TABLE_FOOTNOTES_H
#define FORMAT_TABLE_FOOTNOTES_H

#include "format/table.h"

/* Cuts them off the words of `sheet`, which is the table's, and says so. If it cuts any, the words'
 * meanings are out of date. */
hunch_status table_cut_footnotes(bool *has_cut, const table *read, grid *sheet, hunch_error *error);

#endif
