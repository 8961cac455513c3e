#include "format/lines.h"

#include "base/text.h"

#include <string.h>

size_t span_count_among(span whole, const char *bytes)
{
    size_t count = 0;
    while (count < whole.size && strchr(bytes, whole.text[count]))
        count++;
    return count;
}

size_t span_count_until(span whole, const char *bytes)
{
    size_t count = 0;
    while (count < whole.size && !strchr(bytes, whole.text[count]))
        count++;
    return count;
}

static span without_trailing_spaces(span whole)
{
    while (whole.size > 0 && strchr(" \t", whole.text[whole.size - 1]))
        whole.size--;
    return whole;
}

span span_trim(span whole)
{
    return without_trailing_spaces(span_from(whole, span_count_among(whole, " \t\r\n")));
}

bool span_has(span whole, const char *part)
{
    for (size_t at = 0; at < whole.size; at++)
        if (whole.text[at] == *part && text_starts_with(whole.text + at, whole.size - at, part))
            return true;
    return false;
}

bool span_has_any(span whole, const char *bytes)
{
    return span_count_until(whole, bytes) < whole.size;
}

bool span_take(span *whole, const char *prefix)
{
    if (whole->size < strlen(prefix) || !text_after(whole->text, prefix))
        return false;
    *whole = span_from(*whole, strlen(prefix));
    return true;
}

char *span_copy(buffer *out, span whole)
{
    buffer_resize(out, 0);
    buffer_add(out, whole.text, whole.size);
    buffer_add_char(out, '\0');
    return out->failed ? NULL : out->bytes;
}

bool lines_next(span *out, lines *from)
{
    while (from->rest.size > 0) {
        const size_t size = span_count_until(from->rest, "\r\n");
        *out = without_trailing_spaces((span){from->rest.text, size});
        from->rest = span_from(from->rest, size);
        from->number++;
        span_take(&from->rest, "\r");
        span_take(&from->rest, "\n");
        if (out->size > 0)
            return true;
    }
    return false;
}

static bool is_fence(span line)
{
    line = span_trim(line);
    return span_take(&line, "```") && !span_has_any(line, ",;\t");
}

lines lines_without_fence(const char *text, size_t size)
{
    enum { LINES_SEARCHED = 10 };
    const lines whole = {{text, size}};
    lines ahead = whole;
    span line = {text};
    /* After an unpaired quote, a fence would be a part of a cell. */
    for (bool is_quoted = false; !is_fence(line);) {
        if (is_quoted || ahead.number >= LINES_SEARCHED || !lines_next(&line, &ahead))
            return whole;
        for (size_t at = 0; at < line.size; at++)
            is_quoted ^= line.text[at] == '"';
    }
    lines inside = ahead;
    while (lines_next(&line, &ahead)) {
        if (is_fence(line)) {
            inside.rest.size = (size_t)(line.text - inside.rest.text);
            break;
        }
    }
    return span_count_among(inside.rest, " \t\r\n") < inside.rest.size ? inside : whole;
}
