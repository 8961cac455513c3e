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
    bool chooses_by_number; /* no sheet has the name that was asked for */
    size_t read_sheet;      /* the number of the one that filled the grid, or 0 */
    bool has_results;       /* some formula in that one has its result saved */
    bool is_locked;
    json_t *filled_sheets; /* the names of the wanted ones that had cells */
    buffer all_sheets;
    buffer merges; /* of the sheet that filled the grid */
    buffer gaps;   /* see workbook_gaps.h */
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

/* Takes damage for success, in a part that the table can do without. */
hunch_status workbook_forgive(hunch_status status);

static inline bool xml_is(const char *name, const char *other)
{
    return strcmp(name, other) == 0;
}

/* The attribute's value, or "". */
const char *xml_attribute(const char **attributes, const char *name);

/* A whole number, or `usual` if the text is none. It stops growing at a billion. */
size_t xml_count(const char *text, size_t usual);

/* The value of so many hexadecimal digits, or -1. */
int32_t xml_hex(const char *text, size_t digits);

/* A buffer as a list of indices, which gives HUNCH_NONE beyond its end. */
void index_add(buffer *list, size_t index);
size_t index_at(const buffer *list, size_t place);

hunch_status workbook_count_cell(workbook *book, hunch_error *error);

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

#endif
