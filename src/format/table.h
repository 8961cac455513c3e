/* A table as the steps of table_read share it. A line is a thing and a field is a heading with its
 * cells: a row and a column, unless the table is turned. */
#ifndef FORMAT_TABLE_H
#define FORMAT_TABLE_H

#include "base/arena.h"
#include "format/grid.h"
#include "format/importer.h"
#include "format/words.h"

typedef struct table_word {
    word_sense means;
    uint32_t spelling; /* the first word that differs only in case or by a full stop */
    role as_heading;
    word_hint hint;
    bool is_shared_name; /* two things have it, so it is no alias of either */
    size_t mark;         /* scratch, for a step that visits each distinct word once */
    double value;
} table_word;

typedef struct table_field {
    size_t at; /* in the grid */
    uint32_t heading_word;
    const char *heading;
    const char *key;   /* what the keys of its questions are made of: the heading, but for slots */
    const char *words; /* the heading, as heading_words gives it */
    const char *wording; /* what its questions are made of: the heading, but for a second row */
    const char *group, *value; /* or NULL. A column of answers then asks whether one is the other */
    role plays;
    bool is_chosen;     /* its role was given as an option */
    bool allows_strays; /* a cell that does not fit the role is unknown */
    bool has_ranges;
    const char *reason;            /* why a rule gave it the role, or NULL */
    struct table_field *next_slot; /* or NULL */
    bool is_later_slot;
} table_field;

typedef struct table {
    importer *work;
    const grid *sheet;
    table_word *words;
    size_t last_mark;
    bool has_tick;
    bool is_turned;
    size_t heading_line;              /* in the grid, or HUNCH_NONE */
    size_t group_line, question_line; /* a second row of headings is one of these */
    arena texts;
    size_t *lines, line_count;
    table_field *fields;
    size_t field_count;
    size_t *things;      /* by line; two lines share one if repeats are merged */
    size_t *next_merged; /* by line: the next that shares its thing, or HUNCH_NONE */
} table;

static inline uint32_t table_word_at(const table *read, size_t grid_line, const table_field *field)
{
    return read->is_turned ? grid_word(read->sheet, field->at, grid_line)
                           : grid_word(read->sheet, grid_line, field->at);
}

static inline const char *table_text_at(const table *read, size_t grid_line,
                                        const table_field *field)
{
    return grid_text(read->sheet, table_word_at(read, grid_line, field));
}

static inline uint32_t table_cell(const table *read, size_t line, const table_field *field)
{
    return table_word_at(read, read->lines[line], field);
}

static inline const char *table_text(const table *read, size_t line, const table_field *field)
{
    return table_text_at(read, read->lines[line], field);
}

static inline const table_word *table_meaning(const table *read, size_t line,
                                              const table_field *field)
{
    return &read->words[read->words[table_cell(read, line, field)].spelling];
}

/* The first field that plays the role, or NULL. */
table_field *table_field_for(const table *read, role plays);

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

/* The same for what may hold for many lines, and is said once. */
hunch_status table_count_line(const table *read, size_t grid_line, const char *statement,
                              const char *text, hunch_error *error);

#endif
