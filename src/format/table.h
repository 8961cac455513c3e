/* From a grid to a deck. A line of the table is a thing and a field is a heading with its cells:
 * a row and a column, unless the table is turned. */
#ifndef FORMAT_TABLE_H
#define FORMAT_TABLE_H

#include "format/grid.h"
#include "format/import.h"
#include "format/words.h"

hunch_status table_read(importer *work, const grid *sheet, hunch_error *error);

/* The rest is shared by its steps. */

typedef struct table_word {
    word_sense means;
    uint32_t spelling; /* the first word that differs only in case or by a full stop */
    role as_heading;
    word_hint hint;
    size_t mark; /* scratch, for a step that visits each distinct word once */
    double value;
} table_word;

typedef struct table_field {
    size_t at; /* in the grid */
    const char *heading;
    role plays;
    bool is_chosen; /* its role was given as an option */
} table_field;

typedef struct table {
    importer *work;
    const grid *sheet;
    table_word *words;
    size_t last_mark;
    bool has_tick;
    bool is_turned;
    size_t heading_line; /* in the grid, or HUNCH_NONE */
    size_t *lines, line_count;
    table_field *fields;
    size_t field_count;
    size_t *things; /* by line; two lines share one if repeats are merged */
} table;

static inline uint32_t table_word_at(const table *read, size_t grid_line, const table_field *field)
{
    return read->is_turned ? grid_word(read->sheet, field->at, grid_line)
                           : grid_word(read->sheet, grid_line, field->at);
}

static inline uint32_t table_cell(const table *read, size_t line, const table_field *field)
{
    return table_word_at(read, read->lines[line], field);
}

static inline const char *table_text(const table *read, size_t line, const table_field *field)
{
    return grid_text(read->sheet, table_cell(read, line, field));
}

/* "C", or in a turned table "3". */
column_letters table_label(const table *read, const table_field *field);

/* Turns a failure's message into "row 3, column B (Hat): message". Returns the status. */
hunch_status table_failure(hunch_status status, const table *read, size_t grid_line,
                           const table_field *field, hunch_error *error);

/* Offers the option that gives the field a role. */
void table_offer_role(const table *read, const table_field *field, role plays, const char *meaning);

/* Says that a line is left out, and quotes its `text` if there is one. */
hunch_status table_note_left_out(const table *read, size_t grid_line, const char *why,
                                 const char *text, hunch_error *error);

/* The decimal mark of a field of numbers, or a failure that offers both. */
hunch_status table_decimal_mark(char *out, const table *read, const table_field *field,
                                hunch_error *error);

/* The steps, in order. */
hunch_status table_lay_out(table *read, hunch_error *error);
hunch_status table_drop_remarks(table *read, hunch_error *error);
hunch_status table_assign_roles(table *read, hunch_error *error);
hunch_status table_add_things(table *read, hunch_error *error);
hunch_status table_add_questions(table *read, const table_field *field, hunch_error *error);

/* What a field holds. Blank and unknown cells are not filled. */
typedef struct census {
    size_t filled, distinct;
    size_t answers, numbers;              /* cells that could be either count as both */
    size_t yes_words;                     /* a yes that is more than one letter or digit */
    size_t first_other, first_unnumbered; /* lines, or HUNCH_NONE */
    bool has_only_yeses, has_tick;
    char letters[4]; /* the first few one-letter words */
} census;

census table_count(table *read, const table_field *field);

#endif
