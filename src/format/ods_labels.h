/* The words that an ods file's number formats show in place of numbers, such as "female" for 2. */
#ifndef FORMAT_ODS_LABELS_H
#define FORMAT_ODS_LABELS_H

#include "format/workbook.h"

/* Start from {0}, and free it after a failure too. */
typedef struct ods_labels {
    map words;
    map wordy_styles;            /* those without digits, as offsets into `texts` */
    buffer texts;                /* each with its NUL */
    buffer name, text, sections; /* of the style in hand; `sections` has offsets into `texts` */
    bool is_in_style, is_in_text, has_digits;
} ods_labels;

/* Its state is an ods_labels. Styles are in two parts, one of which has the sheets too. */
extern const xml_reader ODS_LABELS;

void ods_labels_free(ods_labels *labels);

#endif
