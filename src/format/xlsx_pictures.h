/* Where an xlsx file has pictures. They are not imported, but the user is told of them. */
#ifndef FORMAT_XLSX_PICTURES_H
#define FORMAT_XLSX_PICTURES_H

#include "format/package.h"

/* Excel stores #VALUE! in a cell whose real value is "rich": a picture, but also a share or a
 * newer error. Four lists lead from the cell to its kind. Start from {0}. */
typedef struct rich_values {
    buffer blocks, values, structures, are_pictures; /* of size_t; each indexes the next */
    bool are_blocks_of_values;
} rich_values;

hunch_status rich_values_read(rich_values *out, workbook *book, const relationships *of_workbook,
                              hunch_error *error);

/* `number` is a cell's vm attribute. Where the lists do not say, a picture is the likeliest. */
bool rich_value_is_picture(const rich_values *known, size_t number);

void rich_values_free(rich_values *known);

/* Marks the cells of the sheet in hand on which pictures lie. */
hunch_status xlsx_mark_drawn_pictures(workbook *book, const char *sheet_part, hunch_error *error);

#endif
