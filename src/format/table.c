#include "format/table.h"

#include "base/english.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* Stands in for a blank until its whole column has been seen. No real cell looks like this. */
static const cell BLANK = {.yes = 1, .answers = 0};

bool table_needs_guard(const char *text)
{
    text += strspn(text, "'");
    return *text && strchr("=+-@", *text);
}

static const char *unguarded(const char *text)
{
    return text + (*text == '\'' && table_needs_guard(text));
}

static const char *next_cell(const char *text)
{
    return text + strlen(text) + 1;
}

void table_locate_error(const table_reader *table, size_t column, hunch_error *error)
{
    char letters[16] = "", *first = &letters[sizeof letters - 1];
    for (size_t rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        *--first = (char)('A' + (rest - 1) % 26);
    const char *heading = column < table->column_count ? table->columns[column].heading : NULL;
    if (heading)
        error_prefix(error, "row %zu, column %s (%.60s)", table->rows_read + 1, first, heading);
    else
        error_prefix(error, "row %zu, column %s", table->rows_read + 1, first);
}

static hunch_status at_column(hunch_status status, const table_reader *table, size_t column,
                              hunch_error *error)
{
    if (status != HUNCH_OK)
        table_locate_error(table, column, error);
    return status;
}

hunch_status table_add_cell(table_reader *table, char *text, hunch_error *error)
{
    text = text_trim(text);
    if (table->cells_in_row > 2 * (size_t)HUNCH_MAX_QUESTIONS)
        return at_column(deck_check_size(0, table->cells_in_row, error), table, table->cells_in_row,
                         error);
    buffer_add(&table->row, text, strlen(text) + 1);
    table->cells_in_row++;
    table->row_has_text |= *text != '\0';
    return table->row.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

/* The key comes from the heading, so it outlives changes in how headings are worded. */
static hunch_status add_question(table_reader *table, const char *heading, hunch_error *error)
{
    cell unused;
    if (strlen(heading) > 1 && cell_parse(&unused, heading))
        return FAIL(error, HUNCH_INVALID,
                    "\"%s\" is an answer, but the first row must hold the questions", heading);
    buffer text = {0};
    english_add_question(&text, heading);
    char *key = deck_fold_question(heading);
    hunch_status status = key && !text.failed
                              ? deck_add_question(table->deck, key, buffer_text(&text), error)
                              : FAIL_MEMORY(error);
    free(key);
    buffer_free(&text);
    return status;
}

/* The column headed "name", or else the first. */
static size_t find_name_column(const table_reader *table)
{
    const char *text = table->row.bytes;
    for (size_t column = 0; column < table->cells_in_row; column++, text = next_cell(text))
        if (text_same(text, "name"))
            return column;
    return 0;
}

static hunch_status read_headings(table_reader *table, hunch_error *error)
{
    TRY(hunch_deck_new(&table->deck, error));
    table->columns = array_new(table->cells_in_row, sizeof *table->columns);
    if (!table->columns)
        return FAIL_MEMORY(error);
    table->column_count = table->cells_in_row;
    table->name_column = find_name_column(table);

    const char *text = table->row.bytes;
    for (size_t i = 0; i < table->column_count; i++, text = next_cell(text)) {
        table_column *column = &table->columns[i];
        column->question = HUNCH_NONE;
        if (!*text)
            continue;
        if (i != table->name_column) {
            TRY(at_column(add_question(table, unguarded(text), error), table, i, error));
            column->question = table->deck->question_count - 1;
        }
        column->heading = strdup(text);
        if (!column->heading)
            return FAIL_MEMORY(error);
    }
    if (table->deck->question_count > 0)
        return HUNCH_OK;
    return FAIL(error, HUNCH_INVALID,
                "row %zu: no questions here; the first row must be the headings, such as "
                "name,Can it fly?,Is it big?",
                table->rows_read + 1);
}

static hunch_status read_cell(table_reader *table, size_t index, const char *text,
                              hunch_error *error)
{
    table_column *column = index < table->column_count ? &table->columns[index] : NULL;
    if (!column || column->question == HUNCH_NONE)
        return *text ? FAIL(error, HUNCH_INVALID, "\"%.60s\" is in a column with no heading", text)
                     : HUNCH_OK;
    cell value = BLANK;
    if (*text) {
        if (!cell_parse(&value, text))
            return FAIL(error, HUNCH_INVALID,
                        "\"%.60s\" is not an answer; use yes, no, probably, maybe, probably not, "
                        "80%%, 2 of 3 or ?",
                        text);
        column->has_other_than_yes |= value.answers == 0 || value.yes != CELL_YES * value.answers;
    }
    return deck_set_cell(table->deck, table->deck->thing_count - 1, column->question, value, error);
}

static hunch_status read_thing(table_reader *table, hunch_error *error)
{
    /* Some programs leave out the empty cells at the end of a row. */
    while (table->cells_in_row < table->column_count) {
        char empty[] = "";
        TRY(table_add_cell(table, empty, error));
    }
    const char *text = table->row.bytes;
    for (size_t i = 0; i < table->name_column; i++)
        text = next_cell(text);
    TRY(at_column(hunch_deck_add_thing(table->deck, unguarded(text), error), table,
                  table->name_column, error));

    text = table->row.bytes;
    for (size_t i = 0; i < table->cells_in_row; i++, text = next_cell(text))
        if (i != table->name_column)
            TRY(at_column(read_cell(table, i, text, error), table, i, error));
    return HUNCH_OK;
}

hunch_status table_end_row(table_reader *table, hunch_error *error)
{
    if (table->row_has_text)
        TRY(table->deck ? read_thing(table, error) : read_headings(table, error));
    buffer_resize(&table->row, 0);
    table->cells_in_row = 0;
    table->row_has_text = false;
    table->rows_read++;
    return HUNCH_OK;
}

static void settle_blanks(const table_reader *table, const table_column *column)
{
    cell *cells = table->deck->questions[column->question].cells;
    bool has_yes = false;
    for (size_t thing = 0; thing < table->deck->thing_count; thing++)
        has_yes |= cells[thing].answers > 0;
    bool means_no = table->blank == HUNCH_BLANK_NO ||
                    (table->blank == HUNCH_BLANK_AUTO && has_yes && !column->has_other_than_yes);
    for (size_t thing = 0; thing < table->deck->thing_count; thing++)
        if (cells[thing].answers == 0 && cells[thing].yes == BLANK.yes)
            cells[thing] = cell_from_answer(means_no ? HUNCH_NO : HUNCH_UNKNOWN);
}

hunch_status table_finish(hunch_deck **out, table_reader *table, hunch_error *error)
{
    if (!table->deck)
        return FAIL(error, HUNCH_INVALID, "the table is empty");
    if (table->deck->thing_count == 0)
        return FAIL(error, HUNCH_INVALID, "the table has headings but no row for a thing");
    for (size_t i = 0; i < table->column_count; i++)
        if (table->columns[i].question != HUNCH_NONE)
            settle_blanks(table, &table->columns[i]);
    *out = table->deck;
    table->deck = NULL;
    return HUNCH_OK;
}

void table_free(table_reader *table)
{
    for (size_t i = 0; i < table->column_count; i++)
        free(table->columns[i].heading);
    free(table->columns);
    buffer_free(&table->row);
    hunch_deck_free(table->deck);
}
