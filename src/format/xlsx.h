/* Office Open XML workbooks: a part for each sheet, and others for the names of the sheets, for the
 * texts that they share, and for the formats that say what a number stands for. */
#ifndef FORMAT_XLSX_H
#define FORMAT_XLSX_H

#include "format/workbook.h"

hunch_status xlsx_read(workbook *book, const char *main_part, hunch_error *error);

#endif
