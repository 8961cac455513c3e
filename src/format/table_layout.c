#include "format/table_layout.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/table_headings.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROWS_SEARCHED = 20 };

typedef struct row_survey {
    size_t filled, answers, numbers; /* apart from the first column, whose heading may be empty */
    size_t fractions;                /* numbers that may be chances */
    size_t first_answer;             /* a column */
    size_t questions, traits;
    bool has_name_heading, is_form; /* a form has labels such as "Teacher:" */
} row_survey;

static size_t first_column_from(const grid *sheet, size_t row)
{
    for (size_t column = 0; column < sheet->column_count; column++)
        for (size_t below = row; below < MIN(sheet->row_count, sheet->columns[column].capacity);
             below++)
            if (grid_word(sheet, below, column) != BLANK_WORD)
                return column;
    return 0;
}

static size_t first_filled(const grid *sheet, size_t row)
{
    size_t column = 0;
    while (grid_word(sheet, row, column) == BLANK_WORD)
        column++;
    return column;
}

static row_survey survey_row(const table *read, size_t row, size_t first_column)
{
    row_survey found = {0};
    for (size_t column = first_column; column < read->sheet->column_count; column++) {
        const uint32_t word = grid_word(read->sheet, row, column);
        const char *text = grid_text(read->sheet, word);
        found.has_name_heading |= read->words[word].as_heading == ROLE_NAME;
        found.is_form |= column == first_column && text_ends_with(text, strlen(text), ":");
        if (word == BLANK_WORD || column == first_column)
            continue;
        found.traits += read->words[word].hint == HINT_TRAIT;
        quantity number;
        const word_kind kind = read->words[word].means.kind;
        const bool is_answer = kind == WORD_ANSWER || kind == WORD_UNKNOWN;
        const bool is_number = !is_answer && word_quantity(&number, text, '.') && !*number.unit;
        found.first_answer = found.answers + found.numbers ? found.first_answer : column;
        found.filled++;
        found.answers += is_answer;
        found.numbers += is_number;
        found.fractions += is_number && number.value > 0 && number.value < 1;
        found.questions += !is_answer && language_is_question(text);
    }
    return found;
}

static hunch_status refuse_as_headings(table *read, size_t row, size_t column, const char *why,
                                       hunch_error *error)
{
    char number[24];
    snprintf(number, sizeof number, "%zu", read->sheet->row_numbers[row]);
    import_offer(read->work, "headings", "none", "the table has none; number the questions");
    import_offer(read->work, "headings", number, "this row holds the headings");
    return FAIL(error, HUNCH_INVALID,
                "row %s, column %s: \"%.60s\" %s, so the table seems to have no row of headings",
                number, grid_letters(column).text,
                grid_text(read->sheet, grid_word(read->sheet, row, column)), translated(why));
}

/* Headings seldom come again in their own columns, as the categories of a first thing do. */
static hunch_status check_not_a_thing(table *read, size_t row, size_t first_column,
                                      hunch_error *error)
{
    const grid *sheet = read->sheet;
    size_t filled = 0, repeated = 0, first = 0;
    for (size_t column = sheet->column_count; column-- > first_column + 1;) {
        const uint32_t heading = read->words[grid_word(sheet, row, column)].spelling;
        bool repeats = false;
        for (size_t below = row + 1;
             heading && !repeats && below < MIN(sheet->row_count, row + 200); below++)
            repeats = read->words[grid_word(sheet, below, column)].spelling == heading;
        filled += heading != BLANK_WORD;
        repeated += repeats;
        first = repeats ? column : first;
    }
    return 2 * repeated > filled
               ? refuse_as_headings(read, row, first, TRANSLATABLE("comes again below"), error)
               : HUNCH_OK;
}

/* The fullest of the rows above the first answers. A title is far less full than the table. */
static hunch_status find_headings(size_t *out, table *read, hunch_error *error)
{
    const size_t rows = MIN(read->sheet->row_count, ROWS_SEARCHED);
    const size_t first_column =
        first_column_from(read->sheet, read->sheet->row_count > 2 ? rows / 2 : 0);
    row_survey surveys[ROWS_SEARCHED];
    size_t widest = 0, best = HUNCH_NONE;
    for (size_t row = 0; row < rows; row++) {
        surveys[row] = survey_row(read, row, first_column);
        widest = MAX(widest, surveys[row].filled);
    }
    for (size_t row = 0; row < rows; row++) {
        const row_survey *own = &surveys[row];
        /* Below full rows of headings and values, "name" is one more value. */
        const bool is_value = best != HUNCH_NONE && surveys[best].filled == widest && widest > 1 &&
                              row > best + 1 && surveys[row - 1].filled == widest;
        if (own->has_name_heading && 2 * own->filled >= widest && !is_value) {
            *out = row;
            return HUNCH_OK;
        }
        /* "Teacher:" is no heading if another row of words follows. */
        if (own->is_form && row + 2 < rows &&
            surveys[row + 1].answers + surveys[row + 1].numbers == 0)
            continue;
        const bool is_data = own->filled > 0 && 2 * (own->answers + own->numbers) >= own->filled;
        const bool is_narrow = 2 * own->filled <= widest && !own->answers;
        if (is_data && !is_narrow && best == HUNCH_NONE)
            return refuse_as_headings(
                read, row, own->first_answer,
                own->answers ? TRANSLATABLE("is an answer") : TRANSLATABLE("is a number"), error);
        if (is_data && !is_narrow)
            break;
        if (!is_data && own->filled > 0 && 2 * own->filled >= widest &&
            (best == HUNCH_NONE || own->filled > surveys[best].filled))
            best = row;
    }
    if (best == HUNCH_NONE)
        return FAIL(error, HUNCH_INVALID,
                    "row %zu: no questions here; a table starts with its headings, such as "
                    "name,Can it fly?,Is it big?",
                    read->sheet->row_numbers[0]);
    *out = best;
    return check_not_a_thing(read, best, first_column, error);
}

static hunch_status find_given_headings(size_t *out, const table *read, hunch_error *error)
{
    char *end;
    const char *given = read->work->options.headings;
    const size_t number = strtoul(given, &end, 10);
    for (*out = 0; !*end && *out < read->sheet->row_count; ++*out)
        if (read->sheet->row_numbers[*out] == number)
            return HUNCH_OK;
    return FAIL(error, HUNCH_INVALID,
                "\"headings\" must be none, or the number of a row with text in it");
}

/* Whether some rows hold only answers and others none, while the columns mix them. */
static bool has_uniform_rows(const table *read, size_t top, size_t first_column)
{
    size_t of_answers = 0, of_others = 0;
    for (size_t row = top + 1; row < MIN(read->sheet->row_count, top + 200); row++) {
        const row_survey own = survey_row(read, row, first_column);
        if (own.answers > 0 && own.answers + own.numbers < own.filled)
            return false;
        of_answers += own.filled >= 3 && own.answers == own.filled;
        of_others += own.filled >= 3 && own.answers == 0 && own.fractions < own.filled;
    }
    return of_answers > 0 && of_others > 0;
}

static hunch_status check_not_turned(table *read, size_t top, hunch_error *error)
{
    const grid *sheet = read->sheet;
    const size_t first_column = first_column_from(sheet, top);
    const row_survey headings = survey_row(read, top, first_column);
    size_t questions = 0;
    for (size_t row = top + 1; row < sheet->row_count; row++) {
        const uint32_t word = grid_word(sheet, row, first_column);
        questions += language_is_question(grid_text(sheet, word)) ||
                     (read->words[word].hint == HINT_TRAIT && headings.traits == 0 &&
                      sheet->row_count > top + 2);
    }
    if (headings.questions > 0 || headings.filled == 0 || top + 1 == sheet->row_count ||
        !(2 * questions >= sheet->row_count - top - 1 ||
          read->words[grid_word(sheet, top, first_column)].hint == HINT_QUESTIONS ||
          has_uniform_rows(read, top, first_column)))
        return HUNCH_OK;
    import_offer(read->work, "things", "columns", "each column is a thing");
    import_offer(read->work, "things", "rows", "each row is a thing");
    return FAIL(
        error, HUNCH_INVALID,
        "row %zu, column %s: \"%.60s\" looks like a question, so the things seem to be in columns",
        sheet->row_numbers[top + 1], grid_letters(first_column).text,
        grid_text(sheet, grid_word(sheet, top + 1, first_column)));
}

/* The rows from `top` on, and the columns that have something in those. */
static void list_lines_and_fields(table *read, size_t top, bool has_headings)
{
    const grid *sheet = read->sheet;
    for (size_t column = 0; column < sheet->column_count; column++) {
        size_t row = top;
        const size_t end = MIN(sheet->row_count, sheet->columns[column].capacity);
        while (row < end && grid_word(sheet, row, column) == BLANK_WORD)
            row++;
        if (row < end && read->is_turned)
            read->lines[read->line_count++] = column;
        else if (row < end)
            read->fields[read->field_count++].at = column;
    }
    for (size_t row = top; row < sheet->row_count; row++) {
        if (read->is_turned)
            read->fields[read->field_count++].at = row;
        else
            read->lines[read->line_count++] = row;
    }
    read->heading_line = has_headings ? read->lines[0] : HUNCH_NONE;
    const size_t headings = has_headings + (size_t)(read->question_line == top + 1);
    read->line_count -= headings;
    memmove(read->lines, read->lines + headings, read->line_count * sizeof *read->lines);
}

static hunch_status find_top(size_t *out, table *read, hunch_error *error)
{
    const import_options *given = &read->work->options;
    *out = 0;
    if (option_is(given->headings, "none")) {
        const size_t first_column = first_column_from(read->sheet, 0);
        while (*out + 1 < read->sheet->row_count && *out < ROWS_SEARCHED &&
               survey_row(read, *out, first_column).filled == 0 &&
               survey_row(read, *out + 1, first_column).filled > 1)
            ++*out;
        return HUNCH_OK;
    }
    TRY(given->headings ? find_given_headings(out, read, error) : find_headings(out, read, error));
    if (!given->headings && !read->is_turned)
        table_find_second_row(read, out, first_column_from(read->sheet, *out));
    return HUNCH_OK;
}

static hunch_status note_layout(const table *read, size_t top, hunch_error *error)
{
    const size_t *numbers = read->sheet->row_numbers,
                 first = MIN(top, MIN(read->group_line, read->question_line));
    if (first > 0)
        TRY(import_note(
            read->work, error, "The table starts in row %zu. Above it is a title: \"%.60s\".",
            numbers[first],
            grid_text(read->sheet, grid_word(read->sheet, 0, first_filled(read->sheet, 0)))));
    if (read->group_line != HUNCH_NONE)
        return import_note(read->work, error, "Row %zu groups the headings of row %zu.",
                           numbers[read->group_line], numbers[top]);
    if (read->question_line != HUNCH_NONE)
        return import_note(read->work, error,
                           "Row %zu has the questions for the headings of row %zu.",
                           numbers[read->question_line], numbers[top]);
    return HUNCH_OK;
}

hunch_status table_lay_out(table *read, size_t heading_rows, hunch_error *error)
{
    const import_options *given = &read->work->options;
    const bool has_headings = heading_rows > 0 || !option_is(given->headings, "none");
    size_t top = heading_rows > 1;
    read->group_line = heading_rows > 1 ? 0 : HUNCH_NONE;
    read->question_line = HUNCH_NONE;
    read->is_turned = heading_rows < 2 && option_is(given->things, "columns");
    if (heading_rows == 0)
        TRY(find_top(&top, read, error));
    if (has_headings && !given->things && read->group_line == HUNCH_NONE &&
        read->question_line == HUNCH_NONE)
        TRY(check_not_turned(read, top, error));
    list_lines_and_fields(read, top, has_headings);
    if (read->line_count == 0)
        return FAIL(error, HUNCH_INVALID, "the table has headings but no row for a thing");
    TRY(table_read_headings(read, error));
    return heading_rows == 0 ? note_layout(read, top, error) : HUNCH_OK;
}
