#include "format/importer.h"

#include "base/text.h"

hunch_status import_note(importer *work, hunch_error *error, const char *format, ...)
{
    buffer note = {0}, printable = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&note, translated(format), arguments);
    va_end(arguments);
    text_add_printable(&printable, buffer_text(&note));
    const bool failed = note.failed || printable.failed ||
                        json_array_append_new(work->notes, json_string(buffer_text(&printable)));
    buffer_free(&note);
    buffer_free(&printable);
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

void import_offer(importer *work, const char *option, const char *value, const char *meaning)
{
    json_array_append_new(work->choices, json_pack("{s:s, s:s, s:s}", "option", option, "value",
                                                   value, "meaning", translated(meaning)));
}

static hunch_status note_first(importer *work, const char *statement, counted_unit unit,
                               const char *place, hunch_error *error)
{
    return import_note(work, error,
                       unit == COUNTED_ROWS      ? TRANSLATABLE("%s: row %s.")
                       : unit == COUNTED_COLUMNS ? TRANSLATABLE("%s: column %s.")
                                                 : TRANSLATABLE("%s: cell %s."),
                       translated(statement), place);
}

static hunch_status note_several(importer *work, const char *statement, counted_unit unit,
                                 size_t count, const char *first_place, hunch_error *error)
{
    return import_note(work, error,
                       unit == COUNTED_ROWS ? TRANSLATABLE("%s: %zu rows, from row %s on.")
                       : unit == COUNTED_COLUMNS
                           ? TRANSLATABLE("%s: %zu columns, from column %s on.")
                           : TRANSLATABLE("%s: %zu cells, from cell %s on."),
                       translated(statement), count, first_place);
}

hunch_status import_count(importer *work, const char *statement, counted_unit unit,
                          const char *place, hunch_error *error)
{
    json_t *known = json_object_get(work->counted, statement);
    if (!known) {
        const json_int_t at = (json_int_t)json_array_size(work->notes);
        if (json_object_set_new(work->counted, statement, json_pack("[I, i, s]", at, 1, place)))
            return FAIL_MEMORY(error);
        return note_first(work, statement, unit, place, error);
    }
    json_t *count = json_array_get(known, 1);
    json_integer_set(count, json_integer_value(count) + 1);
    TRY(note_several(work, statement, unit, (size_t)json_integer_value(count),
                     json_string_value(json_array_get(known, 2)), error));
    const size_t last = json_array_size(work->notes) - 1;
    json_array_set(work->notes, (size_t)json_integer_value(json_array_get(known, 0)),
                   json_array_get(work->notes, last));
    json_array_remove(work->notes, last);
    return HUNCH_OK;
}

static const char *option_of(const importer *work, size_t choice)
{
    return json_string_value(json_object_get(json_array_get(work->choices, choice), "option"));
}

/* One option settles every repeated name, for example, but each column needs its own choice. */
static bool is_offered_already(const importer *work)
{
    const char *option = option_of(work, work->choices_with_doubts);
    for (size_t i = 0; option && !option_is(option, "columns") && i < work->choices_with_doubts;
         i++)
        if (option_is(option_of(work, i), option))
            return true;
    return false;
}

static hunch_status keep_doubt(importer *work, hunch_error *error)
{
    if (is_offered_already(work)) {
        while (json_array_remove(work->choices, work->choices_with_doubts) == 0)
            continue;
        return HUNCH_OK;
    }
    json_t *doubt = json_string(error->message);
    bool failed = json_array_append(work->doubts, doubt);
    for (; work->choices_with_doubts < json_array_size(work->choices); work->choices_with_doubts++)
        failed |= json_object_set(json_array_get(work->choices, work->choices_with_doubts), "doubt",
                                  doubt) != 0;
    json_decref(doubt);
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status import_defer(importer *work, hunch_status status, hunch_error *error)
{
    enum { MOST_DOUBTS = 20 };
    return status == HUNCH_INVALID && json_array_size(work->choices) > work->choices_with_doubts &&
                   json_array_size(work->doubts) + 1 < MOST_DOUBTS
               ? keep_doubt(work, error)
               : status;
}

hunch_status import_conclude(importer *work, hunch_status status, hunch_error *error)
{
    if (status == HUNCH_NO_MEMORY || (status == HUNCH_OK && json_array_size(work->doubts) == 0))
        return status;
    if (status != HUNCH_OK && work->doubts)
        TRY(keep_doubt(work, error));
    const size_t count = json_array_size(work->doubts);
    if (count == 0)
        return status;
    buffer all = {0};
    if (count > 1)
        buffer_format(&all, translated("%zu things are unclear: "), count);
    for (size_t i = 0; i < count; i++)
        buffer_format(&all, "%s%s", i ? translated("; and ") : "",
                      json_string_value(json_array_get(work->doubts, i)));
    if (*work->caveat)
        buffer_format(&all, " (%s)", work->caveat);
    status = all.failed ? FAIL_MEMORY(error)
                        : FAIL(error, status == HUNCH_OK ? HUNCH_INVALID : status, "%s", all.bytes);
    buffer_free(&all);
    return status;
}
