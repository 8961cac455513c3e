/* Writing JSON. Jansson's own writer formats and hashes every container's address to look for
 * cycles, which is slow. Ours has none to find. */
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

static void add_integer(buffer *out, int64_t number)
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

/* Writes a chance of up to four places as add_real would, but sooner. False for any other number.
 */
static bool add_short_fraction(buffer *out, double real)
{
    enum { WHOLE = 10000 };
    const double parts = round(real * WHOLE);
    if (!(parts >= 1 && parts < WHOLE && parts / WHOLE == real))
        return false;
    buffer_add_text(out, "0.");
    for (unsigned rest = (unsigned)parts, place = WHOLE / 10; rest; rest %= place, place /= 10)
        buffer_add_char(out, (char)('0' + rest / place));
    return true;
}

static void add_real(buffer *out, double real)
{
    if (add_short_fraction(out, real))
        return;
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
        add_string(out, json_string_value(value));
        break;
    case JSON_INTEGER:
        add_integer(out, json_integer_value(value));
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

static void begin_member(buffer *out, const char *name)
{
    const size_t size = name ? strlen(name) : 0;
    if (!buffer_reserve(out, size + strlen(",\"\":")))
        return;
    char *end = out->bytes + out->size;
    if (out->size > 0 && end[-1] != '{' && end[-1] != '[' && end[-1] != ':')
        *end++ = ',';
    if (name) {
        *end++ = '"';
        end = stpcpy(stpcpy(end, name), "\":");
    }
    buffer_resize(out, (size_t)(end - out->bytes));
}

void json_open_object(buffer *out, const char *name)
{
    begin_member(out, name);
    buffer_add_char(out, '{');
}

void json_open_array(buffer *out, const char *name)
{
    begin_member(out, name);
    buffer_add_char(out, '[');
}

void json_put_number(buffer *out, const char *name, int64_t number)
{
    begin_member(out, name);
    add_integer(out, number);
}

void json_put_real(buffer *out, const char *name, double real)
{
    begin_member(out, name);
    add_real(out, real);
}

void json_put_flag(buffer *out, const char *name, bool flag)
{
    begin_member(out, name);
    buffer_add_text(out, flag ? "true" : "false");
}

void json_put_value(buffer *out, const char *name, const json_t *value)
{
    begin_member(out, name);
    json_add_text(out, value, JSON_TEXT_TIGHT);
}

void json_put_text(buffer *out, const char *name, const char *text)
{
    if (!text)
        return;
    begin_member(out, name);
    add_string(out, text);
}

void json_put_if_true(buffer *out, const char *name, bool flag)
{
    if (flag)
        json_put_flag(out, name, true);
}

void json_put_name(buffer *out, const char *name)
{
    json_put_text(out, NULL, name);
    buffer_add_char(out, ':');
}

void json_close_object(buffer *out)
{
    buffer_add_char(out, '}');
}

void json_close_array(buffer *out)
{
    buffer_add_char(out, ']');
}
