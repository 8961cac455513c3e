#include "format/table.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

column_letters table_label(const table *read, const table_field *field)
{
    column_letters label = grid_letters(field->at);
    if (read->is_turned)
        snprintf(label.text, sizeof label.text, "%zu", read->sheet->row_numbers[field->at]);
    return label;
}

hunch_status table_failure(hunch_status status, const table *read, size_t grid_line,
                           const table_field *field, hunch_error *error)
{
    if (grid_line == HUNCH_NONE)
        grid_line = read->lines[0];
    const size_t row = read->is_turned ? field->at : grid_line,
                 column = read->is_turned ? grid_line : field->at;
    const bool is_headed = *field->heading && grid_line != read->heading_line;
    return ERROR_AT(status, error, "row %zu, column %s%s%.60s%s", read->sheet->row_numbers[row],
                    grid_letters(column).text, is_headed ? " (" : "",
                    is_headed ? field->heading : "", is_headed ? ")" : "");
}

void table_offer_role(const table *read, const table_field *field, role plays, const char *meaning)
{
    const char *earlier = read->work->options.columns;
    buffer value = {0};
    buffer_format(&value, "%s%s%s=%s", earlier ? earlier : "", earlier ? "," : "",
                  table_label(read, field).text, ROLE_NAMES[plays]);
    if (!value.failed)
        import_offer(read->work, "columns", value.bytes, meaning);
    buffer_free(&value);
}

hunch_status table_note_left_out(const table *read, size_t grid_line, const char *why,
                                 const char *text, hunch_error *error)
{
    column_letters label = grid_letters(grid_line);
    if (!read->is_turned)
        snprintf(label.text, sizeof label.text, "%zu", read->sheet->row_numbers[grid_line]);
    return import_note(read->work, error, "Left out %s %s, as %s%s%.60s%s.",
                       read->is_turned ? "column" : "row", label.text, why, *text ? ": \"" : "",
                       text, *text ? "\"" : "");
}

static hunch_status read_words(table *read, map *spellings, hunch_error *error)
{
    for (uint32_t number = 1; number < read->sheet->word_count; number++) {
        char *folded = text_fold(grid_text(read->sheet, number));
        if (!folded)
            return FAIL_MEMORY(error);
        const size_t size = strlen(folded);
        if (size > 1 && folded[size - 1] == '.')
            folded[size - 1] = '\0';
        const size_t earlier = map_get(spellings, folded);
        read->words[number] =
            (table_word){.means = word_meaning(folded),
                         .spelling = earlier == HUNCH_NONE ? number : (uint32_t)earlier,
                         .as_heading = heading_role(folded),
                         .hint = word_hint_of(folded)};
        read->has_tick |= read->words[number].means.is_tick;
        const bool is_kept = earlier != HUNCH_NONE || map_set(spellings, folded, number);
        free(folded);
        if (!is_kept)
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

static hunch_status read_table(table *read, hunch_error *error)
{
    map spellings = {0};
    const hunch_status status = read_words(read, &spellings, error);
    map_free(&spellings);
    TRY(status);
    TRY(table_lay_out(read, error));
    TRY(table_drop_remarks(read, error));
    TRY(table_assign_roles(read, error));
    TRY(table_add_things(read, error));
    for (size_t i = 0; i < read->field_count; i++) {
        TRY(table_add_questions(read, &read->fields[i], error));
        progress_tell(read->work->listener, "Making the questions", i + 1, read->field_count);
    }
    return HUNCH_OK;
}

hunch_status table_read(importer *work, const grid *sheet, hunch_error *error)
{
    if (sheet->row_count == 0)
        return FAIL(error, HUNCH_INVALID, "the table is empty");
    const size_t most = MAX(sheet->row_count, sheet->column_count);
    table read = {.work = work,
                  .sheet = sheet,
                  .words = array_new(sheet->word_count, sizeof *read.words),
                  .lines = array_new(most, sizeof *read.lines),
                  .fields = array_new(most, sizeof *read.fields),
                  .things = array_new(most, sizeof *read.things)};
    const hunch_status status = read.words && read.lines && read.fields && read.things
                                    ? read_table(&read, error)
                                    : FAIL_MEMORY(error);
    free(read.words);
    free(read.lines);
    free(read.fields);
    free(read.things);
    return status;
}
