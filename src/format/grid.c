#include "format/grid.h"

#include "base/memory.h"
#include "base/text.h"
#include "deck/deck.h"

#include <stdlib.h>
#include <string.h>

/* Room for a title, the headings, and columns that hold no question. */
enum { SPARE = 64 };

bool grid_needs_guard(const char *text)
{
    while (*text == '\'')
        text++;
    return *text == '=' || *text == '+' || *text == '-' || *text == '@';
}

column_letters grid_letters(size_t column)
{
    column_letters made = {""};
    for (size_t rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
        memmove(made.text + 1, made.text, sizeof made.text - 2);
        *made.text = (char)('A' + (rest - 1) % 26);
    }
    return made;
}

/* The value of a plain whole number of up to six digits, or HUNCH_NONE. */
static size_t as_id(const char *text)
{
    enum { MOST_DIGITS = 6 };
    size_t id = 0, size = 0;
    for (; size < MOST_DIGITS && text[size] >= '0' && text[size] <= '9'; size++)
        id = 10 * id + (size_t)(text[size] - '0');
    return text[size] || *text == '0' ? HUNCH_NONE : id;
}

/* BLANK_WORD if there is no memory. */
static uint32_t new_word(grid *sheet, const char *text)
{
    const size_t added = MAX(sheet->word_count, 1);
    char *copy = arena_copy(&sheet->texts, text, strlen(text));
    if (!copy || !ARRAY_RESERVE(sheet->words, sheet->word_capacity, added + 1))
        return BLANK_WORD;
    sheet->words[added] = copy;
    sheet->word_count = added + 1;
    return (uint32_t)added;
}

/* The same. The text is not empty. */
static uint32_t word_for(grid *sheet, const char *text)
{
    const size_t id = as_id(text);
    if (id != HUNCH_NONE) {
        if (!ARRAY_RESERVE(sheet->words_by_id, sheet->id_capacity, id + 1))
            return BLANK_WORD;
        if (sheet->words_by_id[id] == BLANK_WORD)
            sheet->words_by_id[id] = new_word(sheet, text);
        return sheet->words_by_id[id];
    }
    const size_t known = map_get(&sheet->words_by_text, text);
    if (known != HUNCH_NONE)
        return (uint32_t)known;
    const uint32_t added = new_word(sheet, text);
    sheet->words_by_text.lender = &sheet->texts;
    return added != BLANK_WORD && map_set(&sheet->words_by_text, text, added) ? added : BLANK_WORD;
}

/* Nearly every cell is one of a few short words, which this finds without tidying or a look-up. */
static hunch_status find_word(uint32_t *out, grid *sheet, char *text, hunch_error *error)
{
    size_t hash = 0;
    for (const char *letter = text; *letter; letter++)
        hash = hash * 31 + (unsigned char)*letter;
    uint32_t *recent = &sheet->recent[hash % RECENT_WORDS];
    if (*text != '\'' && strcmp(grid_text(sheet, *recent), text) == 0) {
        *out = *recent;
        return HUNCH_OK;
    }
    text_collapse_spaces(text);
    text += *text == '\'' && grid_needs_guard(text);
    *recent = *out = *text ? word_for(sheet, text) : BLANK_WORD;
    return *text && *out == BLANK_WORD ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status extend(grid *sheet, size_t row_number, size_t column, hunch_error *error)
{
    const bool is_new_row =
        sheet->row_count == 0 || sheet->row_numbers[sheet->row_count - 1] != row_number;
    const size_t rows = sheet->row_count + is_new_row,
                 columns = MAX(sheet->column_count, column + 1);
    if (rows == sheet->row_count && columns == sheet->column_count)
        return HUNCH_OK;
    TRY(deck_check_size(rows - MIN(rows, SPARE), columns - MIN(columns, SPARE), error));
    size_t *numbers = array_grow(sheet->row_numbers, &sheet->row_capacity, rows, sizeof *numbers);
    sheet->row_numbers = numbers ? numbers : sheet->row_numbers;
    grid_column *grown =
        array_grow(sheet->columns, &sheet->column_capacity, columns, sizeof *grown);
    sheet->columns = grown ? grown : sheet->columns;
    if (!numbers || !grown)
        return FAIL_MEMORY(error);
    numbers[rows - 1] = row_number;
    sheet->row_count = rows;
    sheet->column_count = columns;
    return HUNCH_OK;
}

static hunch_status set(grid *sheet, size_t row, size_t column, uint32_t word, hunch_error *error)
{
    grid_column *cells = &sheet->columns[column];
    if (cells->capacity <= row) {
        uint32_t *words = array_grow(cells->words, &cells->capacity, row + 1, sizeof *words);
        if (!words)
            return FAIL_MEMORY(error);
        cells->words = words;
    }
    cells->words[row] = word;
    return HUNCH_OK;
}

static hunch_status put(grid *sheet, size_t row_number, size_t column, char *text,
                        hunch_error *error)
{
    uint32_t word = BLANK_WORD;
    if (*text)
        TRY(find_word(&word, sheet, text, error));
    if (word == BLANK_WORD)
        return HUNCH_OK;
    TRY(extend(sheet, row_number, column, error));
    const size_t row = sheet->row_count - 1;
    const bool is_ditto =
        *text == *"〃" && row > 0 && column > 0 && strcmp(grid_text(sheet, word), "〃") == 0;
    return set(sheet, row, column, is_ditto ? grid_word(sheet, row - 1, column) : word, error);
}

static int by_number(const void *left, const void *right)
{
    const size_t *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

hunch_status grid_fill_down(grid *sheet, size_t *work, size_t first, size_t last, size_t column,
                            hunch_error *error)
{
    const size_t *found =
        column < sheet->column_count
            ? bsearch(&first, sheet->row_numbers, sheet->row_count, sizeof first, by_number)
            : NULL;
    if (!found)
        return HUNCH_OK;
    const size_t top = (size_t)(found - sheet->row_numbers);
    for (size_t row = top + 1; row < sheet->row_count && sheet->row_numbers[row] <= last;
         row++, ++*work)
        if (grid_word(sheet, row, column) == BLANK_WORD)
            TRY(set(sheet, row, column, grid_word(sheet, top, column), error));
    return HUNCH_OK;
}

hunch_status grid_put(grid *sheet, size_t row_number, size_t column, char *text, hunch_error *error)
{
    const hunch_status status = put(sheet, row_number, column, text, error);
    return ERROR_AT(status, error, "row %zu, column %s", row_number, grid_letters(column).text);
}

void grid_free(grid *sheet)
{
    for (size_t column = 0; column < sheet->column_count; column++)
        free(sheet->columns[column].words);
    arena_free(&sheet->texts);
    free(sheet->words_by_id);
    map_free(&sheet->words_by_text);
    free(sheet->columns);
    free(sheet->row_numbers);
    free(sheet->words);
    *sheet = (grid){0};
}
