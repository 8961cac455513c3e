/* Writing JSON. Jansson's own writer formats and hashes every container's address to look for
 * cycles, which made it a large part of a served move. Ours has none to find. */
#include "base/json_write.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* All that is unprintable is escaped, so that the text is safe on a terminal too. */
static void add_string(buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    for (const char *plain = text;;) {
        while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
            text++;
        int32_t code;
        const size_t size = text_next(text, &code);
        if (code < 0x80 || !text_is_printable(code)) {
            buffer_add(out, plain, (size_t)(text - plain));
            if (code == 0)
                break;
            if (code == '"' || code == '\\')
                buffer_format(out, "\\%c", *text);
            else
                buffer_format(out, "\\u%04x", (unsigned)(uint16_t)code);
            plain = text + size;
        }
        text += size;
    }
    buffer_add_char(out, '"');
}

void json_add_integer(buffer *out, json_int_t number)
{
    char digits[24], *first = digits + sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--first = '-';
    buffer_add(out, first, (size_t)(digits + sizeof digits - first));
}

/* It is a string that starts with a NUL, which no text of ours does. */
json_t *json_written_array(const buffer *items)
{
    buffer marked = {0};
    buffer_add_char(&marked, '\0');
    buffer_add(&marked, items->bytes, items->size);
    json_t *array =
        items->failed || marked.failed ? NULL : json_stringn_nocheck(marked.bytes, marked.size);
    buffer_free(&marked);
    return array;
}

static void add_text(buffer *out, const char *text, size_t size)
{
    if (size == 0 || *text) {
        add_string(out, text);
        return;
    }
    buffer_add_char(out, '[');
    buffer_add(out, text + 1, size - 1);
    buffer_add_char(out, ']');
}

static void add_real(buffer *out, double real)
{
    char text[32];
    snprintf(text, sizeof text, real == floor(real) && fabs(real) < 1e15 ? "%.1f" : "%.15g", real);
    /* An embedder's locale may write a comma. */
    char *comma = strchr(text, ',');
    if (comma)
        *comma = '.';
    buffer_add_text(out, text);
}

static void add_value(buffer *out, json_t *value, bool spaced);

static void add_members(buffer *out, json_t *object, bool spaced)
{
    const char *key;
    json_t *member;
    bool is_first = true;
    json_object_foreach (object, key, member) {
        buffer_add(out, ", ", is_first ? 0 : 1U + spaced);
        add_string(out, key);
        buffer_add(out, ": ", 1U + spaced);
        add_value(out, member, spaced);
        is_first = false;
    }
}

static void add_value(buffer *out, json_t *value, bool spaced)
{
    switch (json_typeof(value)) {
    case JSON_OBJECT:
        buffer_add_char(out, '{');
        add_members(out, value, spaced);
        buffer_add_char(out, '}');
        break;
    case JSON_ARRAY:
        buffer_add_char(out, '[');
        for (size_t i = 0; i < json_array_size(value); i++) {
            buffer_add(out, ", ", i == 0 ? 0 : 1U + spaced);
            add_value(out, json_array_get(value, i), spaced);
        }
        buffer_add_char(out, ']');
        break;
    case JSON_STRING:
        add_text(out, json_string_value(value), json_string_length(value));
        break;
    case JSON_INTEGER:
        json_add_integer(out, json_integer_value(value));
        break;
    case JSON_REAL:
        add_real(out, json_real_value(value));
        break;
    case JSON_NULL:
        buffer_add_text(out, "null");
        break;
    default:
        buffer_add_text(out, json_is_true(value) ? "true" : "false");
    }
}

void json_add_text(buffer *out, const json_t *value, json_spacing spacing)
{
    if (value)
        add_value(out, (json_t *)value, spacing == JSON_TEXT_SPACED);
    else
        out->failed = true;
}
