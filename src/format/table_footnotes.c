#include "format/table_footnotes.h"

#include "base/text.h"
#include "format/lines.h"

#include <string.h>

static bool is_mark(span inside)
{
    enum { MOST_DIGITS = 3 };
    if (span_take(&inside, "citation needed"))
        return inside.size == 0;
    if (inside.size == 1 && *inside.text >= 'a' && *inside.text <= 'z')
        return true;
    (void)(span_take(&inside, "note ") || span_take(&inside, "nb "));
    return inside.size > 0 && inside.size <= MOST_DIGITS &&
           span_count_among(inside, "0123456789") == inside.size;
}

/* A mark touches what it is about, so "Robot [2]" has none. */
static size_t size_without_marks(const char *text)
{
    size_t size = strlen(text);
    while (size > 0 && text[size - 1] == ']') {
        size_t inside = size - 1;
        while (inside > 0 && text[inside - 1] != '[')
            inside--;
        if (inside < 2 || text[inside - 2] == ' ' ||
            !is_mark((span){text + inside, size - 1 - inside}))
            break;
        size = inside - 1;
    }
    return size;
}

static bool has_mark(const char *text)
{
    return text[size_without_marks(text)] != '\0';
}

static bool has_any_mark(const grid *sheet)
{
    for (uint32_t word = 1; word < sheet->word_count; word++)
        if (has_mark(sheet->words[word]))
            return true;
    return false;
}

/* Where nearly every cell has a mark, as in "level[1]" and "level[2]", it tells them apart. */
static bool has_footnotes(const table *read, const table_field *field)
{
    size_t filled = 0, marked = 0, numbers = 0;
    for (size_t line = 0; line < read->line_count; line++) {
        const char *text = table_text(read, line, field);
        filled += *text != '\0';
        marked += has_mark(text);
        numbers += *text >= '0' && *text <= '9';
    }
    return marked > 0 && (4 * marked <= 3 * filled || numbers == filled);
}

hunch_status table_cut_footnotes(bool *has_cut, const table *read, grid *sheet, hunch_error *error)
{
    *has_cut = false;
    if (!has_any_mark(sheet))
        return HUNCH_OK;
    for (const table_field *field = read->fields; field < read->fields + read->field_count;
         field++) {
        if (!has_footnotes(read, field))
            continue;
        for (size_t line = 0; line < read->line_count; line++) {
            const uint32_t word = table_cell(read, line, field);
            if (word != BLANK_WORD)
                sheet->words[word][size_without_marks(sheet->words[word])] = '\0';
        }
        *has_cut = true;
        TRY(import_count(read->work, "Footnote marks such as [1] are left out",
                         read->is_turned ? COUNTED_ROWS : COUNTED_COLUMNS,
                         table_label(read, field).text, error));
    }
    return HUNCH_OK;
}
