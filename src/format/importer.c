#include "format/importer.h"

#include "base/text.h"

hunch_status import_note(importer *work, hunch_error *error, const char *format, ...)
{
    buffer note = {0}, printable = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&note, format, arguments);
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
                                                   value, "meaning", meaning));
}
