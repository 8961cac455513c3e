#include "base/json_read.h"

#include "base/text.h"

#include <math.h>
#include <string.h>
#include <utf8proc.h>

enum { DEEPEST = 100 };

/* Each step gives NULL or false on failure. Unless it has set `fault`, memory ran out. */
typedef struct reader {
    const char *at, *end;
    const char *fault;
} reader;

static bool expect(reader *in, bool is_so, const char *fault)
{
    if (!is_so)
        in->fault = in->at == in->end ? "the text ends too soon" : fault;
    return is_so;
}

static bool take(reader *in, const char *word)
{
    const bool is_next = text_starts_with(in->at, (size_t)(in->end - in->at), word);
    in->at += is_next ? strlen(word) : 0;
    return is_next;
}

/* Takes one of the bytes, and gives its position among them, or -1. */
static int take_any(reader *in, const char *bytes)
{
    const char *found = in->at < in->end && *in->at ? strchr(bytes, *in->at) : NULL;
    in->at += found != NULL;
    return found ? (int)(found - bytes) : -1;
}

static bool take_token(reader *in, const char *token)
{
    while (take_any(in, " \n\r\t") >= 0)
        continue;
    return take(in, token);
}

static int32_t read_code_unit(reader *in)
{
    int32_t unit = 0;
    for (int i = 0; i < 4; i++) {
        const int digit = take_any(in, "0123456789abcdefABCDEF");
        if (digit < 0)
            return 0;
        unit = 16 * unit + (digit < 16 ? digit : digit - 6);
    }
    return unit;
}

/* Gives the character that follows a backslash, or 0. */
static int32_t read_escape(reader *in)
{
    const int simple = take_any(in, "\"\\/bfnrt");
    if (simple >= 0)
        return "\"\\/\b\f\n\r\t"[simple];
    const int32_t first = take(in, "u") ? read_code_unit(in) : 0;
    if (first < 0xD800 || first > 0xDFFF)
        return first;
    const int32_t second = first < 0xDC00 && take(in, "\\u") ? read_code_unit(in) : 0;
    return second >= 0xDC00 && second <= 0xDFFF
               ? 0x10000 + (first - 0xD800) * 0x400 + (second - 0xDC00)
               : 0;
}

/* From after the opening quote. */
static bool read_text(buffer *out, reader *in)
{
    for (;;) {
        const char *plain = in->at;
        while (in->at < in->end && (unsigned char)*in->at >= ' ' && *in->at != '"' &&
               *in->at != '\\')
            in->at++;
        const size_t size = (size_t)(in->at - plain);
        if (!expect(in, text_valid_prefix(plain, size) == size, "a text is not valid UTF-8"))
            return false;
        buffer_add(out, plain, size);
        if (take(in, "\""))
            return !out->failed;
        if (!expect(in, take(in, "\\"), "a text has no closing quote, or a control character"))
            return false;
        uint8_t bytes[4];
        const int32_t code = read_escape(in);
        if (!expect(in, code != 0, "a backslash is not followed by a valid escape"))
            return false;
        buffer_add(out, bytes, (size_t)utf8proc_encode_char(code, bytes));
    }
}

static json_t *read_string(reader *in)
{
    buffer text = {0};
    json_t *string =
        read_text(&text, in) ? json_stringn_nocheck(buffer_text(&text), text.size) : NULL;
    buffer_free(&text);
    return string;
}

typedef struct digits {
    double value;
    size_t count;
    uint64_t exact; /* or UINT64_MAX */
} digits;

static bool read_digits(digits *out, reader *in)
{
    *out = (digits){0};
    for (int digit; (digit = take_any(in, "0123456789")) >= 0; out->count++) {
        out->value = 10 * out->value + digit;
        out->exact = out->exact > INT64_MAX / 10 ? UINT64_MAX : 10 * out->exact + (unsigned)digit;
    }
    return expect(in, out->count > 0, "expected a value");
}

static json_t *read_number(reader *in)
{
    digits whole = {0}, fraction = {0}, power = {0};
    const int sign = take(in, "-") ? -1 : 1;
    if ((!take(in, "0") && !read_digits(&whole, in)) ||
        (take(in, ".") && !read_digits(&fraction, in)))
        return NULL;
    if (take_any(in, "eE") >= 0) {
        const bool is_small = take_any(in, "-+") == 0;
        if (!read_digits(&power, in))
            return NULL;
        power.value = is_small ? -power.value : power.value;
    }
    const bool is_whole = fraction.count == 0 && power.count == 0;
    const double real = sign * (whole.value + fraction.value / pow(10, (double)fraction.count)) *
                        pow(10, power.value);
    if (is_whole ? whole.exact <= INT64_MAX : isfinite(real))
        return is_whole ? json_integer(sign * (json_int_t)whole.exact) : json_real(real);
    in->fault = "a number is too large";
    return NULL;
}

static json_t *read_value(reader *in, unsigned depth);

static bool read_member(json_t *object, reader *in, unsigned depth)
{
    buffer name = {0};
    const bool is_read =
        expect(in, take_token(in, "\""), "expected a name in double quotes") &&
        read_text(&name, in) &&
        expect(in, !json_object_get(object, buffer_text(&name)), "a name is given twice") &&
        expect(in, take_token(in, ":"), "expected a colon") &&
        json_object_set_new_nocheck(object, buffer_text(&name), read_value(in, depth)) == 0;
    buffer_free(&name);
    return is_read;
}

/* Takes the empty object or array, and fills it. */
static json_t *read_entries(json_t *whole, reader *in, const char *closing, unsigned depth)
{
    bool is_read = whole && expect(in, depth <= DEEPEST, "it nests too deeply");
    if (is_read && take_token(in, closing))
        return whole;
    while (is_read) {
        is_read = json_is_object(whole) ? read_member(whole, in, depth)
                                        : json_array_append_new(whole, read_value(in, depth)) == 0;
        if (is_read && take_token(in, closing))
            return whole;
        is_read = is_read && expect(in, take(in, ","), "expected a comma or a closing bracket");
    }
    json_decref(whole);
    return NULL;
}

static json_t *read_value(reader *in, unsigned depth)
{
    if (take_token(in, "\""))
        return read_string(in);
    if (take(in, "{"))
        return read_entries(json_object(), in, "}", depth + 1);
    if (take(in, "["))
        return read_entries(json_array(), in, "]", depth + 1);
    if (take(in, "true"))
        return json_true();
    if (take(in, "false"))
        return json_false();
    return take(in, "null") ? json_null() : read_number(in);
}

hunch_status json_read(json_t **out, const char *bytes, size_t size, hunch_error *error)
{
    reader in = {.at = bytes, .end = bytes + size};
    json_t *value = read_value(&in, 0);
    if (value && take_token(&in, "") && expect(&in, in.at == in.end, "text follows the end")) {
        *out = value;
        return HUNCH_OK;
    }
    json_decref(value);
    if (!in.fault)
        return FAIL_MEMORY(error);
    return FAIL(error, HUNCH_INVALID, "line %zu: this is not valid JSON: %s",
                text_line_after(bytes, (size_t)(in.at - bytes)), in.fault);
}
