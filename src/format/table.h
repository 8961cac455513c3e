/* Builds a deck from a table that arrives a cell at a time, whatever kind of file it came from. */
#ifndef FORMAT_TABLE_H
#define FORMAT_TABLE_H

#include "deck/deck.h"

typedef struct table_column {
    char *heading;   /* NULL where the heading is empty */
    size_t question; /* HUNCH_NONE for the names and for columns without a heading */
    bool has_other_than_yes;
} table_column;

/* Start from {.blank = ...}. */
typedef struct table_reader {
    hunch_blank blank;
    hunch_deck *deck; /* NULL until the headings are read */
    table_column *columns;
    size_t column_count, name_column;
    size_t rows_read;
    buffer row; /* the trimmed cells of the row in hand, each with its NUL */
    size_t cells_in_row;
    bool row_has_text;
} table_reader;

hunch_status table_add_cell(table_reader *table, char *text, hunch_error *error);
hunch_status table_end_row(table_reader *table, hunch_error *error);

/* Hands over the deck. */
hunch_status table_finish(hunch_deck **out, table_reader *table, hunch_error *error);
void table_free(table_reader *table);

/* Turns the message into "row 3, column B: message", for the row in hand. */
void table_locate_error(const table_reader *table, size_t column, hunch_error *error);

/* Whether a spreadsheet would run the text as a formula. Written with an apostrophe in front,
 * it stays text, and the reader drops that apostrophe again. */
bool table_needs_guard(const char *text);

#endif
