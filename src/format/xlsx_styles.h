/* The number formats of an xlsx file's cells. */
#ifndef FORMAT_XLSX_STYLES_H
#define FORMAT_XLSX_STYLES_H

#include "format/workbook.h"

/* Start from {0}, and free it after a failure too. */
typedef struct xlsx_styles {
    buffer codes;  /* each with its NUL */
    map by_id;     /* offsets into `codes` */
    buffer starts; /* of size_t: the same by the index of a cell's style */
    bool is_in_cell_styles;
} xlsx_styles;

hunch_status xlsx_styles_read(xlsx_styles *out, workbook *book, const char *part,
                              hunch_error *error);

/* The code of a style's format, or "". */
const char *xlsx_styles_code(const xlsx_styles *styles, size_t index);

void xlsx_styles_free(xlsx_styles *styles);

#endif
