/* A table with a row for each node, with headings such as "id,text,yes,no" or with none. */
#include "format/tree_other.h"

#include "base/memory.h"
#include "format/tree_rows.h"

#include <string.h>

enum { MOST_COLUMNS = 16, MOST_TITLES = 4 };

typedef struct node_columns {
    tree_word words[MOST_COLUMNS];
    size_t first_row;
    bool has_headings;
} node_columns;

static span cell_at(const grid *sheet, size_t row, size_t column)
{
    const char *text = grid_text(sheet, grid_word(sheet, row, column));
    return (span){text, strlen(text)};
}

static size_t count_filled(const grid *sheet, size_t row)
{
    size_t count = 0;
    for (size_t column = 0; column < sheet->column_count; column++)
        count += grid_word(sheet, row, column) != BLANK_WORD;
    return count;
}

static bool is_empty_column(const grid *sheet, size_t first_row, size_t column)
{
    while (first_row < sheet->row_count && grid_word(sheet, first_row, column) == BLANK_WORD)
        first_row++;
    return first_row == sheet->row_count;
}

/* A heading that is a question belongs to a table of things, unless it asks "leaf?". */
static bool read_headings(node_columns *out, const grid *sheet, size_t row)
{
    size_t counts[TREE_WORDS] = {0};
    for (size_t column = sheet->column_count; column-- > 0;) {
        const span heading = cell_at(sheet, row, column);
        tree_word word = tree_word_of(heading);
        if (word == TREE_WORD_OTHER && span_is_question(heading))
            return false;
        if (is_empty_column(sheet, row, column))
            word = TREE_WORD_KIND;
        /* The first column numbers the rows if it is headed "#", nothing, or a second "No". */
        const bool is_unnamed = span_count_among(heading, "#") == heading.size;
        if (column == 0 && ((word == TREE_WORD_OTHER && is_unnamed) ||
                            (word == TREE_WORD_NO && (counts[word] > 0 || !counts[TREE_WORD_YES]))))
            word = counts[TREE_WORD_ID] > 0 ? TREE_WORD_KIND : TREE_WORD_ID;
        counts[out->words[column] = word]++;
    }
    out->first_row = row + 1;
    out->has_headings = true;
    const size_t pairs = counts[TREE_WORD_YES] + counts[TREE_WORD_LEFT];
    return counts[TREE_WORD_YES] == counts[TREE_WORD_NO] &&
           counts[TREE_WORD_LEFT] == counts[TREE_WORD_RIGHT] &&
           (pairs == 1 || (pairs == 0 && counts[TREE_WORD_ID] > 0));
}

/* The first row is an id, a question and perhaps two links, beside a letter such as Q. */
static bool guess_columns(node_columns *out, const grid *sheet, size_t row)
{
    static const tree_word in_turn[] = {TREE_WORD_ID, TREE_WORD_YES, TREE_WORD_NO};
    size_t ids = 0, questions = 0;
    *out = (node_columns){.first_row = row};
    for (size_t column = 0; column < sheet->column_count; column++) {
        const span text = cell_at(sheet, row, column);
        if (is_empty_column(sheet, row, column) ||
            (ids > 0 && tree_word_of(text) == TREE_WORD_QUESTION)) {
            out->words[column] = TREE_WORD_KIND;
        } else if (span_is_question(text) && ids > 0) {
            out->words[column] = TREE_WORD_TEXT;
            questions++;
        } else if (ids < COUNT_OF(in_turn)) {
            out->words[column] = in_turn[ids++];
        } else {
            return false;
        }
    }
    return questions == 1 && ids != 2;
}

static hunch_status add_row(node_rows *rows, const grid *sheet, const node_columns *columns,
                            size_t row, hunch_error *error)
{
    node_fields fields = {0};
    for (size_t column = 0; column < sheet->column_count; column++) {
        const tree_word word = columns->words[column];
        if (tree_word_is_branch(word) && !columns->has_headings)
            node_fields_set_nth_link(&fields, word == TREE_WORD_NO, cell_at(sheet, row, column));
        else
            node_fields_set(&fields, word, cell_at(sheet, row, column));
    }
    return node_rows_add(rows, &fields, sheet->row_numbers[row], error);
}

hunch_status tree_from_grid(hunch_tree **out, const grid *sheet, hunch_error *error)
{
    *out = NULL;
    size_t top = 0;
    while (top < MIN(sheet->row_count, MOST_TITLES) && count_filled(sheet, top) < 2)
        top++;
    node_columns columns;
    if (top == sheet->row_count || sheet->column_count > MOST_COLUMNS ||
        !(read_headings(&columns, sheet, top) || guess_columns(&columns, sheet, top)))
        return HUNCH_OK;
    node_rows rows = {0};
    hunch_status status = HUNCH_OK;
    for (size_t row = columns.first_row;
         status == HUNCH_OK && row < sheet->row_count && !node_rows_are_hopeless(&rows); row++)
        status = add_row(&rows, sheet, &columns, row, error);
    return node_rows_finish(out, &rows, status, error);
}
