/* OpenDocument spreadsheets: every sheet is in content.xml, with counts for repeated cells and
 * rows. */
#ifndef FORMAT_ODS_H
#define FORMAT_ODS_H

#include "format/workbook.h"

hunch_status ods_read(workbook *book, hunch_error *error);

#endif
