/* Cells whose contents cannot be had from a workbook, and what the user is told of them. */
#ifndef FORMAT_WORKBOOK_GAPS_H
#define FORMAT_WORKBOOK_GAPS_H

#include "format/workbook.h"

typedef enum gap_kind { GAP_NONE, GAP_ERROR, GAP_NO_RESULT, GAP_PICTURE, GAP_KINDS } gap_kind;

/* Whether a formula is Excel's IMAGE or the DISPIMG of WPS, with any prefix. */
bool formula_shows_picture(const char *formula);

/* Replaces a cell's text. A picture is empty, since "?" would be taken for a thing's emoji. */
void gap_spell(buffer *text, gap_kind kind);

/* Keeps the place of a gap in the sheet in hand. GAP_NONE is passed over. */
hunch_status workbook_mark_gap(workbook *book, gap_kind kind, size_t row_number, size_t column,
                               hunch_error *error);

/* Makes the notes on the sheet that was read, and a caveat in case its table is refused. */
hunch_status workbook_tell_gaps(workbook *book, hunch_error *error);

#endif
