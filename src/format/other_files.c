#include "format/other_files.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

/* Office keeps an encrypted workbook in a stream of this name, which it spells in UTF-16. */
static bool has_encrypted_stream(const char *bytes, size_t size)
{
    static const char name[] = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";
    for (size_t at = 0; at + sizeof name <= size; at++)
        if (bytes[at] == *name && memcmp(bytes + at, name, sizeof name) == 0)
            return true;
    return false;
}

hunch_status refuse_locked_workbook(hunch_error *error)
{
    return FAIL(error, HUNCH_INVALID,
                "the workbook is locked with a password; save a copy without one");
}

hunch_status refuse_other_bytes(const void *bytes, size_t size, hunch_error *error)
{
    static const char office[] = "\xD0\xCF\x11\xE0";
    static const char *const others[][2] = {
        {office, TRANSLATABLE("this is an old Office file; save it as xlsx, ods or CSV")},
        {"%PDF-", TRANSLATABLE("this is a PDF; import the spreadsheet that it was made from")},
        {"\x89PNG", TRANSLATABLE("this is a picture; add photos in the web app's workshop")},
        {"\xFF\xD8\xFF", TRANSLATABLE("this is a picture; add photos in the web app's workshop")},
    };
    if (text_starts_with(bytes, size, office) && has_encrypted_stream(bytes, size))
        return refuse_locked_workbook(error);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (text_starts_with(bytes, size, others[i][0]))
            return FAIL(error, HUNCH_INVALID, "%s", translated(others[i][1]));
    return HUNCH_OK;
}

static bool is_delta(lines text)
{
    static const char *const directives[] = {"*ITEM DESC", "*CHARACTER LIST", "*CHARACTER TYPES",
                                             "*NUMBER OF CHAR", "*MAXIMUM NUMBER OF"};
    for (span line; lines_next(&line, &text);) {
        line = span_trim(line);
        for (size_t i = 0; i < COUNT_OF(directives); i++)
            if (span_take(&line, directives[i]))
                return true;
    }
    return false;
}

static bool is_comment(span line)
{
    return span_take(&line, "//") || span_take(&line, "/*") || span_take(&line, "*") ||
           span_take(&line, "#") || span_take(&line, "import ");
}

/* Such as "{Animal: name}". A record would have a quote, a second field or a record inside. */
static bool is_heading_in_braces(span data)
{
    if (!span_take(&data, "{"))
        return false;
    const size_t end = span_count_until(data, "{},'\"\r\n");
    return end < data.size && data.text[end] == '}';
}

/* As in "const pets = [" or "[{'name': 'owl'}", which a table's reader would cut at the commas. */
static bool is_source_code(lines text)
{
    span line;
    lines from = text;
    while (lines_next(&line, &text) && is_comment(span_trim(line)))
        from = text;
    const size_t opening = span_count_until(from.rest, "[{");
    span before = span_trim((span){from.rest.text, opening});
    before = span_from(before, span_count_among(before, "\r\n"));
    const span data = span_from(from.rest, opening);
    if (data.size == 0 || span_has_any(before, ",;|\t\r\n"))
        return false;
    if (before.size > 0)
        return (before.text[before.size - 1] == '=' || span_take(&before, "export default")) &&
               data.size > 1 && strchr(" \r\n[{'\"", data.text[1]);
    if (data.size < 2 || is_heading_in_braces(data))
        return false;
    const span record = span_from(data, span_count_among(data, "[ \t\r\n"));
    const size_t colon = span_count_until(record, ":,}");
    return colon < record.size && *record.text == '{' && record.text[colon] == ':';
}

hunch_status refuse_other_text(lines text, hunch_error *error)
{
    enum { BYTES_SEARCHED = 8192 };
    text.rest.size = MIN(text.rest.size, BYTES_SEARCHED);
    if (is_source_code(text))
        return FAIL(error, HUNCH_INVALID,
                    "this is a program's source, which Hunch does not read; have the program print "
                    "its data as JSON or CSV");
    span start = span_trim(text.rest);
    const char *kind = NULL;
    if (span_take(&start, "#NEXUS"))
        kind = TRANSLATABLE("a NEXUS");
    else if (span_take(&start, "<") &&
             (span_has(start, "tdwg.org/UBIF") || span_has(start, "Datasets ")))
        kind = TRANSLATABLE("an SDD");
    else if (span_take(&start, "*") && is_delta(text))
        kind = TRANSLATABLE("a DELTA");
    return kind ? FAIL(error, HUNCH_INVALID,
                       "this is %s file, which Hunch does not read; export a table from its "
                       "program, with a row for each thing",
                       translated(kind))
                : HUNCH_OK;
}
