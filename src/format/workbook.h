/* What the readers of xlsx and ods share. Each is a zip archive of XML parts. */
#ifndef FORMAT_WORKBOOK_H
#define FORMAT_WORKBOOK_H

#include "format/grid.h"
#include "format/importer.h"

enum {
    WORKBOOK_MOST_BYTES = 64 << 20,
    WORKBOOK_MOST_UNPACKED = 256 << 20,
    WORKBOOK_MOST_RATIO = 500, /* of a part's size to its packed size, from 16 MiB */
    WORKBOOK_MOST_CELLS = 10000000,
    WORKBOOK_MOST_SHEETS = 1000
};

typedef struct workbook {
    importer *work;
    grid *out;
    struct zip *archive;
    size_t unpacked, cells;
    size_t sheet_number; /* of the sheet in hand, from 1 */
    buffer sheet_name;   /* of that sheet */
    bool is_wanted;      /* it may be the one */
    bool has_cells;
    json_t *filled_sheets; /* the names of the wanted ones that had cells */
    buffer all_sheets;
    buffer merges; /* of the sheet that filled the grid */
} workbook;

/* A reader's three callbacks. Names come without their prefixes. */
typedef struct xml_reader {
    hunch_status (*open)(void *state, const char *name, const char **attributes, hunch_error *);
    hunch_status (*close)(void *state, const char *name, hunch_error *);
    buffer *(*text_for)(void *state); /* where text goes now, or NULL */
} xml_reader;

bool workbook_has(const workbook *book, const char *part);
hunch_status workbook_parse(workbook *book, const char *part, const xml_reader *reader, void *state,
                            hunch_error *error);

static inline bool xml_is(const char *name, const char *other)
{
    return strcmp(name, other) == 0;
}

/* The attribute's value, or "". */
const char *xml_attribute(const char **attributes, const char *name);

/* A whole number, or `usual` if the text is none. It stops growing at a billion. */
size_t xml_count(const char *text, size_t usual);

hunch_status workbook_begin_sheet(workbook *book, const char *name, bool is_hidden,
                                  hunch_error *error);

/* Puts a cell of the sheet in hand. Once one sheet has filled the grid, others are only noted. */
hunch_status workbook_put(workbook *book, size_t row_number, size_t column, buffer *text,
                          hunch_error *error);

/* A cell that is merged with those below it counts for each of their rows. */
hunch_status workbook_merge(workbook *book, size_t first_row, size_t last_row, size_t column,
                            hunch_error *error);

/* Copies the merged cells down, once every row is in the grid. */
hunch_status workbook_fill_merged(workbook *book, hunch_error *error);

/* Turns a stored number into the text of a cell. Its format may show a unit, or "%" for hundredths.
 */
void workbook_spell_number(buffer *text, const char *unit);

#endif
