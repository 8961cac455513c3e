#include "format/table_remarks.h"

#include "base/text.h"

static bool follows_a_gap(const table *read, size_t grid_line)
{
    const size_t *numbers = read->sheet->row_numbers;
    return !read->is_turned && grid_line > 0 && numbers[grid_line] > numbers[grid_line - 1] + 1;
}

static bool is_shouted(const char *text)
{
    int32_t first;
    text_next(text, &first);
    return first >= 'A' && first <= 'Z' && strlen(text) > 3 && !text_has_lower_case(text);
}

/* A name with no answers may be a thing with no ticks, so a remark has to look like one. */
static bool is_remark(const table *read, size_t line, const table_field *field)
{
    enum { SENTENCE = 7, FOOTER = 4 };
    const char *text = table_text(read, line, field);
    const bool is_last = line + 1 == read->line_count;
    return strstr(text, " = ") || strstr(text, ": ") || text_count_words(text) >= SENTENCE ||
           (is_last && text_count_words(text) >= FOOTER &&
            follows_a_gap(read, read->lines[line])) ||
           (!is_last && is_shouted(text) && text_has_lower_case(table_text(read, line + 1, field)));
}

/* A spreadsheet saves each empty checkbox below the last thing as FALSE. */
static bool is_unticked(const table *read, size_t line)
{
    size_t boxes = 0;
    for (const table_field *field = read->fields; field < read->fields + read->field_count;
         field++) {
        const uint32_t word = table_cell(read, line, field);
        if (word != BLANK_WORD && !read->words[word].means.is_empty_box)
            return false;
        boxes += word != BLANK_WORD;
    }
    return boxes < read->field_count;
}

/* What the line is, or NULL for a thing. `first` becomes its first filled field. */
static const char *other_than_a_thing(const table_field **first, const table *read, size_t line)
{
    enum { LAST_LINES = 4, ENOUGH = 3 };
    size_t filled = 0, as_headed = 0;
    for (const table_field *field = read->fields;
         field < read->fields + read->field_count && filled < ENOUGH; field++) {
        const uint32_t word = table_cell(read, line, field);
        if (word == BLANK_WORD)
            continue;
        *first = filled++ ? *first : field;
        as_headed += read->heading_line != HUNCH_NONE &&
                     read->words[word].spelling ==
                         read->words[table_word_at(read, read->heading_line, field)].spelling;
    }
    if (filled > 1 && as_headed == filled)
        return TRANSLATABLE("the headings again");
    if (filled == 1 && read->field_count > 1 && is_remark(read, line, *first))
        return TRANSLATABLE("a remark");
    /* An export's thing may have any name, but only answers beside it. */
    bool has_sum = filled == 1;
    for (const table_field *field = *first + 1;
         filled > 1 && line + LAST_LINES >= read->line_count &&
         field < read->fields + read->field_count;
         field++) {
        quantity number;
        has_sum =
            has_sum || (word_any_quantity(&number, table_text(read, line, field)) && !*number.unit);
    }
    return filled > 0 && has_sum && read->words[table_cell(read, line, *first)].hint == HINT_TOTAL
               ? TRANSLATABLE("a total")
               : NULL;
}

hunch_status table_drop_remarks(table *read, hunch_error *error)
{
    size_t kept = 0;
    for (size_t line = 0; line < read->line_count; line++) {
        const table_field *first = read->fields;
        const char *kind = other_than_a_thing(&first, read, line);
        const size_t at = read->lines[line];
        if (is_unticked(read, line))
            TRY(table_count_line(read, at, "Left out, as it holds only unticked checkboxes", "",
                                 error));
        else if (kind)
            TRY(table_note_left_out(read, at, kind, table_text(read, line, first), error));
        else
            read->lines[kept++] = at;
    }
    read->line_count = kept;
    return kept ? HUNCH_OK
                : FAIL(error, HUNCH_INVALID, "the table has headings but no row for a thing");
}
