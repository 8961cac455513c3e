#include "format/table.h"

#include "base/text.h"

#include <stdio.h>

table_field *table_field_for(const table *read, role plays)
{
    for (size_t i = 0; i < read->field_count; i++)
        if (read->fields[i].plays == plays)
            return &read->fields[i];
    return NULL;
}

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
    const size_t number = read->sheet->row_numbers[row];
    if (!is_headed)
        return ERROR_AT(status, error, "row %zu, column %s", number, grid_letters(column).text);
    return ERROR_AT(status, error, "row %zu, column %s (%.60s)", number, grid_letters(column).text,
                    field->heading);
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

static column_letters line_label(const table *read, size_t grid_line)
{
    column_letters label = grid_letters(grid_line);
    if (!read->is_turned)
        snprintf(label.text, sizeof label.text, "%zu", read->sheet->row_numbers[grid_line]);
    return label;
}

hunch_status table_count_line(const table *read, size_t grid_line, const char *statement,
                              const char *text, hunch_error *error)
{
    buffer place = {0};
    buffer_format(&place, "%s%s", line_label(read, grid_line).text, *text ? " (" : "");
    text_add_clipped(&place, text, 60);
    buffer_add_text(&place, *text ? ")" : "");
    const hunch_status status =
        place.failed
            ? FAIL_MEMORY(error)
            : import_count(read->work, statement, read->is_turned ? COUNTED_COLUMNS : COUNTED_ROWS,
                           place.bytes, error);
    buffer_free(&place);
    return status;
}

hunch_status table_note_left_out(const table *read, size_t grid_line, const char *why,
                                 const char *text, hunch_error *error)
{
    const column_letters label = line_label(read, grid_line);
    return import_note(read->work, error,
                       read->is_turned ? TRANSLATABLE("Left out column %s, as %s%s%.60s%s.")
                                       : TRANSLATABLE("Left out row %s, as %s%s%.60s%s."),
                       label.text, translated(why), *text ? ": \"" : "", text, *text ? "\"" : "");
}
