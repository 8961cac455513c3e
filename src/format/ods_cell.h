/* The text of one cell of an ods file, which has both a stored value and the text that it shows. */
#ifndef FORMAT_ODS_CELL_H
#define FORMAT_ODS_CELL_H

#include "format/workbook_gaps.h"

typedef enum ods_type {
    ODS_UNTYPED,
    ODS_NUMBER,
    ODS_PERCENTAGE,
    ODS_BOOLEAN,
    ODS_DATE,
    ODS_TIME,
    ODS_TEXT
} ods_type;

/* Start from {0}. Between opening and closing it, the reader fills in the last three. */
typedef struct ods_cell {
    ods_type type;
    bool has_formula, is_error, is_picture_formula;
    buffer value;

    bool has_paragraph, has_picture;
    buffer shown;
} ods_cell;

void ods_cell_open(ods_cell *in_hand, const char **attributes);

/* Lends the text until the next cell is opened. `labels` are the words that stand for numbers. */
hunch_status ods_cell_close(const char **text, gap_kind *gap, ods_cell *in_hand, const map *labels,
                            hunch_error *error);

void ods_cell_free(ods_cell *in_hand);

#endif
