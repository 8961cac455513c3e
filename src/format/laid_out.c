#include "format/laid_out.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>

enum { LINES_SEARCHED = 40 };

/* The line of dashes under a Markdown table's headings. */
static bool is_rule(span line)
{
    return span_count_among(line, "|-:+= \t") == line.size && span_has_any(line, "-=");
}

/* Leaves the text at the headings. */
static bool find_markdown(lines *text)
{
    lines at_headings = *text, ahead = *text;
    span line, above = {""};
    for (lines before = ahead;
         ahead.number < text->number + LINES_SEARCHED && lines_next(&line, &ahead);
         before = ahead) {
        if (is_rule(line) && span_has_any(line, "|") && span_has_any(above, "|")) {
            *text = at_headings;
            return true;
        }
        above = line;
        at_headings = before;
    }
    return false;
}

bool laid_out_is_markdown(lines text)
{
    return find_markdown(&text);
}

/* Takes a cell up to its bar, without the marks for bold type and code. */
static void take_markdown_cell(buffer *out, span *line)
{
    buffer_resize(out, 0);
    while (line->size > 0 && !span_take(line, "|")) {
        if (span_take(line, "\\|")) {
            buffer_add_char(out, '|');
        } else if (!span_take(line, "**") && !span_take(line, "`")) {
            buffer_add_char(out, *line->text);
            *line = span_from(*line, 1);
        }
    }
    buffer_add_char(out, '\0');
}

hunch_status laid_out_read_markdown(grid *out, lines text, hunch_error *error)
{
    buffer cell_text = {0};
    hunch_status status = HUNCH_OK;
    find_markdown(&text);
    for (span line; status == HUNCH_OK && lines_next(&line, &text);) {
        if (is_rule(line) || !span_has_any(line, "|"))
            continue;
        line = span_trim(line);
        span_take(&line, "|");
        for (size_t column = 0; status == HUNCH_OK && line.size > 0; column++) {
            take_markdown_cell(&cell_text, &line);
            status = cell_text.failed ? FAIL_MEMORY(error)
                                      : grid_put(out, text.number, column, cell_text.bytes, error);
        }
    }
    buffer_free(&cell_text);
    return status;
}

/* Takes the text up to the next `gap`, which is one space or two. */
static bool take_spaced_cell(span *out, span *line, const char *gap)
{
    *line = span_from(*line, span_count_among(*line, " "));
    *out = (span){line->text};
    while (out->size < line->size &&
           !text_starts_with(line->text + out->size, line->size - out->size, gap))
        out->size++;
    *line = span_from(*line, out->size);
    return out->size > 0;
}

static size_t count_cells(span line, const char *gap)
{
    size_t count = 0;
    for (span each; take_spaced_cell(&each, &line, gap);)
        count++;
    return count;
}

size_t laid_out_count_columns(lines text)
{
    size_t seen = 0, wide = 0, widest = 0, words = 0, alike = 0;
    for (span line; seen < LINES_SEARCHED && lines_next(&line, &text); seen++) {
        const size_t cells = count_cells(line, "  "), own_words = count_cells(line, " ");
        wide += cells > 1;
        widest = MAX(widest, cells);
        alike = own_words == words ? alike + 1 : 1;
        words = own_words;
    }
    if (wide > 1 && 2 * wide > seen)
        return alike + 1 >= seen ? MAX(widest, words) : widest;
    /* With single spaces, only a title may differ. Two words to a line are likelier a list of
     * names. */
    return words > 2 && alike > 2 && alike + 2 >= seen ? words : 0;
}

typedef struct spaced {
    grid *out;
    size_t columns;
    size_t *starts; /* where each column of the first full line begins, in characters */
    bool has_starts;
    buffer cell_text;
} spaced;

static size_t count_characters(const char *from, const char *to)
{
    size_t count = 0;
    for (; from < to; from++)
        count += (*from & 0xC0) != 0x80;
    return count;
}

/* In a line with empty cells, a text belongs to the last column that starts before its middle. */
static size_t column_under(const spaced *table, size_t least, size_t start, span text)
{
    const size_t middle = start + count_characters(text.text, text.text + text.size) / 2;
    while (least + 1 < table->columns && table->starts[least + 1] <= MIN(middle, start + 2))
        least++;
    return least;
}

static void place_columns(spaced *table, span line)
{
    table->has_starts = count_cells(line, "  ") == table->columns;
    const char *counted_to = line.text;
    span each;
    for (size_t column = 0, start = 0; table->has_starts && take_spaced_cell(&each, &line, "  ");
         column++) {
        table->starts[column] = start += count_characters(counted_to, each.text);
        counted_to = each.text;
    }
}

static hunch_status read_spaced_line(spaced *table, span line, size_t number, hunch_error *error)
{
    const size_t cells = count_cells(line, "  ");
    /* A full cell may leave only one space, but a title has no wide gap at all. */
    const bool by_words = cells != table->columns && count_cells(line, " ") == table->columns &&
                          (cells > 1 || !table->has_starts || table->out->row_count > 0);
    const bool is_placed = table->has_starts && !by_words && cells != table->columns;
    const char *counted_to = line.text;
    span each;
    for (size_t column = 0, start = 0; take_spaced_cell(&each, &line, by_words ? " " : "  ");
         column++) {
        start += count_characters(counted_to, each.text);
        counted_to = each.text;
        column = is_placed ? column_under(table, column, start, each) : column;
        char *text = span_copy(&table->cell_text, each);
        TRY(text ? grid_put(table->out, number, column, text, error) : FAIL_MEMORY(error));
    }
    return HUNCH_OK;
}

hunch_status laid_out_read_spaced(grid *out, lines text, size_t columns, hunch_error *error)
{
    spaced table = {out, columns, array_new(columns, sizeof *table.starts)};
    hunch_status status = table.starts ? HUNCH_OK : FAIL_MEMORY(error);
    /* The names may have no heading, so the columns are placed by the first line that has them all.
     */
    span line;
    for (lines ahead = text; status == HUNCH_OK && !table.has_starts && lines_next(&line, &ahead);)
        place_columns(&table, line);
    while (status == HUNCH_OK && lines_next(&line, &text))
        if (!is_rule(line))
            status = read_spaced_line(&table, line, text.number, error);
    free(table.starts);
    buffer_free(&table.cell_text);
    return status;
}
