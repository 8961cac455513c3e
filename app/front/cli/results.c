#include "cli/results.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>

void print_json(json_t *value)
{
    buffer line = {0};
    json_add_text(&line, value, JSON_TEXT_SPACED);
    json_decref(value);
    puts(line.failed ? "{\"error\": \"out of memory\"}" : buffer_text(&line));
    fflush(stdout);
    buffer_free(&line);
}

hunch_status print_result(const call *given, json_t *result, void (*show)(const json_t *),
                          hunch_error *error)
{
    if (!result)
        return FAIL_MEMORY(error);
    if (call_flag(given, "json"))
        print_json(json_incref(result));
    else
        show(result);
    json_decref(result);
    return HUNCH_OK;
}

size_t column_width(const char *heading, const json_t *rows, const char *field)
{
    size_t width = text_width(heading);
    for (size_t i = 0; i < json_array_size(rows); i++)
        width = MAX(width, text_width(field_text(json_array_get(rows, i), field)));
    return width;
}
