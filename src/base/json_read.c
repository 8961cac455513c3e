#include "base/json_read.h"

#include "base/memory.h"
#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* Each step gives NULL or false on failure. Unless it has set `fault`, memory ran out. */
typedef struct reader {
    const char *at, *end;
    const char *fault;
    const char *apart_name; /* of the outermost object's list that goes to `apart`, or NULL */
    json_items *apart;
    buffer name;   /* of the member that is being read */
    json_t **open; /* the objects and arrays that have begun and not ended, outermost first */
    size_t depth, open_capacity, deepest;
    bool is_too_deep;
    json_t *deep_parts;
} reader;

static bool expect(reader *in, bool is_so, const char *fault)
{
    if (!is_so)
        in->fault = in->at == in->end ? TRANSLATABLE("the text ends too soon") : fault;
    return is_so;
}

static bool take(reader *in, const char *word)
{
    const char *at = in->at;
    for (; *word; word++, at++)
        if (at == in->end || *at != *word)
            return false;
    in->at = at;
    return true;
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
    while (in->at < in->end &&
           (*in->at == ' ' || *in->at == '\n' || *in->at == '\r' || *in->at == '\t'))
        in->at++;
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

/* Whether any of eight bytes is a quote, a backslash or a control character. Subtracting from a
 * byte sets its top bit if it was smaller, and the exclusive or makes a sought byte zero. */
static bool has_special_byte(const char *bytes)
{
    const uint64_t each = 0x0101010101010101U;
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    const uint64_t borrows =
        (word - each * ' ') | ((word ^ each * '"') - each) | ((word ^ each * '\\') - each);
    return borrows & ~word & each * 0x80;
}

/* Takes the characters of a text that stand for themselves. */
static bool take_plain(reader *in)
{
    const char *start = in->at, *at = start;
    while ((size_t)(in->end - at) >= sizeof(uint64_t) && !has_special_byte(at))
        at += sizeof(uint64_t);
    while (at < in->end && (unsigned char)*at >= ' ' && *at != '"' && *at != '\\')
        at++;
    in->at = at;
    const size_t size = (size_t)(at - start);
    return expect(in, text_valid_prefix(start, size) == size,
                  TRANSLATABLE("a text is not valid UTF-8"));
}

/* Appends a text from `plain`, where it starts, once take_plain has taken its first part. */
static bool finish_text(buffer *out, reader *in, const char *plain)
{
    do {
        buffer_add(out, plain, (size_t)(in->at - plain));
        if (take(in, "\""))
            return !out->failed;
        if (!expect(in, take(in, "\\"),
                    TRANSLATABLE("a text has no closing quote, or a control character")))
            return false;
        uint8_t bytes[4];
        const int32_t code = read_escape(in);
        if (!expect(in, code != 0, TRANSLATABLE("a backslash is not followed by a valid escape")))
            return false;
        buffer_add(out, bytes, (size_t)utf8proc_encode_char(code, bytes));
        plain = in->at;
    } while (take_plain(in));
    return false;
}

/* These two start after the opening quote. */
static bool read_text(buffer *out, reader *in)
{
    const char *start = in->at;
    return take_plain(in) && finish_text(out, in, start);
}

static json_t *read_string(reader *in)
{
    const char *start = in->at;
    if (!take_plain(in))
        return NULL;
    /* A text without escapes, such as a photo, is copied only once. */
    if (take(in, "\""))
        return json_stringn_nocheck(start, (size_t)(in->at - start) - 1);
    buffer text = {0};
    json_t *string =
        finish_text(&text, in, start) ? json_stringn_nocheck(buffer_text(&text), text.size) : NULL;
    buffer_free(&text);
    return string;
}

typedef struct digits {
    const char *start;
    size_t count;
} digits;

typedef struct numeral {
    digits whole, fraction, power;
    bool is_negative, has_negative_power;
} numeral;

static bool read_digits(digits *out, reader *in)
{
    out->start = in->at;
    while (in->at < in->end && *in->at >= '0' && *in->at <= '9')
        in->at++;
    out->count = (size_t)(in->at - out->start);
    return expect(in, out->count > 0, TRANSLATABLE("expected a value"));
}

static bool read_numeral(numeral *out, reader *in)
{
    *out = (numeral){.is_negative = take(in, "-")};
    if ((!take(in, "0") && !read_digits(&out->whole, in)) ||
        (take(in, ".") && !read_digits(&out->fraction, in)))
        return false;
    if (take_any(in, "eE") < 0)
        return true;
    out->has_negative_power = take_any(in, "-+") == 0;
    return read_digits(&out->power, in);
}

/* UINT64_MAX for a number far beyond INT64_MAX. */
static uint64_t value_of(digits written)
{
    uint64_t value = 0;
    for (size_t i = 0; i < written.count; i++)
        value =
            value > INT64_MAX / 10 ? UINT64_MAX : 10 * value + (uint64_t)(written.start[i] - '0');
    return value;
}

/* strtod rounds correctly, but takes its decimal point from the locale. So it is given the number
 * without one: 1.25e3 as 125e1. */
static double nearest_double(const numeral *number)
{
    /* No halfway point between two doubles has more digits. Of any that follow, it only matters
     * whether one is not zero. */
    enum { DECIDING_DIGITS = 768 };
    char text[DECIDING_DIGITS + sizeof "1e-9223372036854775808"];
    const uint64_t written_power = value_of(number->power);
    int64_t power = (int64_t)MIN(written_power, INT64_MAX / 2);
    power = (number->has_negative_power ? -power : power) - (int64_t)number->fraction.count;
    size_t size = 0;
    bool has_remainder = false;
    const digits parts[] = {number->whole, number->fraction};
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        for (size_t i = 0; i < parts[part].count; i++) {
            const char digit = parts[part].start[i];
            if (size == DECIDING_DIGITS) {
                has_remainder |= digit != '0';
                power++;
            } else if (size > 0 || digit != '0') {
                text[size++] = digit;
            }
        }
    }
    snprintf(text + size, sizeof text - size, "%de%lld", has_remainder, (long long)power - 1);
    const double magnitude = strtod(text, NULL);
    return number->is_negative ? -magnitude : magnitude;
}

static json_t *read_number(reader *in)
{
    numeral number;
    if (!read_numeral(&number, in))
        return NULL;
    if (number.fraction.count > 0 || number.power.count > 0) {
        const double real = nearest_double(&number);
        if (isfinite(real))
            return json_real(real);
    } else {
        const uint64_t magnitude = value_of(number.whole);
        if (magnitude <= INT64_MAX)
            return json_integer((number.is_negative ? -1 : 1) * (json_int_t)magnitude);
        if (number.is_negative && magnitude - 1 == INT64_MAX)
            return json_integer(INT64_MIN);
    }
    in->fault = TRANSLATABLE("a number is too large");
    return NULL;
}

static json_t *read_value(reader *in);

/* Starts after the opening bracket. */
static bool set_items_apart(reader *in)
{
    if (take_token(in, "]"))
        return true;
    do {
        const char *start = in->at;
        json_t *item = read_value(in);
        if (!item)
            return false;
        json_decref(item);
        buffer_add(&in->apart->texts, start, (size_t)(in->at - start));
        buffer_add_char(&in->apart->texts, '\0');
        in->apart->count++;
        if (take_token(in, "]"))
            return !in->apart->texts.failed;
    } while (expect(in, take(in, ","), TRANSLATABLE("expected a comma or a closing bracket")));
    return false;
}

/* An object or an array is still empty. */
static json_t *begin_value(reader *in)
{
    if (take_token(in, "\""))
        return read_string(in);
    if (take(in, "{"))
        return json_object();
    if (take(in, "["))
        return json_array();
    if (take(in, "true"))
        return json_true();
    if (take(in, "false"))
        return json_false();
    return take(in, "null") ? json_null() : read_number(in);
}

static bool read_name(const json_t *object, reader *in)
{
    buffer_resize(&in->name, 0);
    return expect(in, take_token(in, "\""), TRANSLATABLE("expected a name in double quotes")) &&
           read_text(&in->name, in) &&
           expect(in, !json_object_get(object, buffer_text(&in->name)),
                  TRANSLATABLE("a name is given twice")) &&
           expect(in, take_token(in, ":"), TRANSLATABLE("expected a colon"));
}

/* Begins the next entry of an object or array, which owns it. */
static json_t *begin_entry(json_t *whole, reader *in)
{
    if (json_is_object(whole) && !read_name(whole, in))
        return NULL;
    json_t *entry = begin_value(in);
    const int failed = json_is_object(whole)
                           ? json_object_set_new_nocheck(whole, buffer_text(&in->name), entry)
                           : json_array_append_new(whole, entry);
    return failed ? NULL : entry;
}

/* Jansson frees a value by recursion, which stops at a part that something else still holds. */
static bool hold_deep_part(reader *in, json_t *part)
{
    if (!in->deep_parts)
        in->deep_parts = json_array();
    return json_array_append(in->deep_parts, part) == 0;
}

static bool open_whole(reader *in, json_t *whole)
{
    in->is_too_deep = in->depth == in->deepest;
    if (in->is_too_deep) {
        in->fault = TRANSLATABLE("it nests too deeply");
        return false;
    }
    if (in->depth > 0 && in->depth % JSON_USUAL_DEPTH == 0 && !hold_deep_part(in, whole))
        return false;
    if (!ARRAY_RESERVE(in->open, in->open_capacity, in->depth + 1))
        return false;
    in->open[in->depth++] = whole;
    return true;
}

static bool close_whole(reader *in)
{
    const bool is_closed = take_token(in, json_is_object(in->open[in->depth - 1]) ? "}" : "]");
    in->depth -= is_closed;
    return is_closed;
}

static bool is_list_apart(const reader *in)
{
    return in->depth == 2 && in->apart_name && json_is_object(in->open[0]) &&
           json_is_array(in->open[1]) && strcmp(buffer_text(&in->name), in->apart_name) == 0;
}

/* Reads all that is inside a value that has begun. It loops, so that depth takes no stack. */
static bool finish_value(reader *in, json_t *latest)
{
    for (const size_t outside = in->depth; latest;
         latest = begin_entry(in->open[in->depth - 1], in)) {
        if (json_is_object(latest) || json_is_array(latest)) {
            if (!open_whole(in, latest))
                return false;
            if (is_list_apart(in)) {
                if (!set_items_apart(in))
                    return false;
                in->depth--;
            } else if (!close_whole(in)) {
                continue;
            }
        }
        while (in->depth > outside && close_whole(in))
            continue;
        if (in->depth == outside)
            return true;
        if (!expect(in, take(in, ","), TRANSLATABLE("expected a comma or a closing bracket")))
            return false;
    }
    return false;
}

static json_t *read_value(reader *in)
{
    json_t *value = begin_value(in);
    if (finish_value(in, value))
        return value;
    json_decref(value);
    return NULL;
}

hunch_status json_read_document(json_document *out, json_reading how, const char *bytes,
                                size_t size, hunch_error *error)
{
    reader in = {.at = bytes,
                 .end = bytes + size,
                 .apart_name = how.apart_name,
                 .apart = &out->apart,
                 .deepest = MAX(how.deepest, JSON_USUAL_DEPTH)};
    *out = (json_document){0};
    out->root = read_value(&in);
    out->deep_parts = in.deep_parts;
    buffer_free(&in.name);
    free((void *)in.open);
    if (out->root && take_token(&in, "") &&
        expect(&in, in.at == in.end, TRANSLATABLE("text follows the end")))
        return HUNCH_OK;
    json_document_free(out);
    if (!in.fault)
        return FAIL_MEMORY(error);
    const size_t line = how.lines_before + text_line_after(bytes, (size_t)(in.at - bytes));
    if (in.is_too_deep && how.deepest > 0)
        return FAIL(error, HUNCH_TOO_LARGE,
                    "line %zu: this JSON nests too deeply: the limit is %zu levels", line,
                    in.deepest);
    return FAIL(error, HUNCH_INVALID, "line %zu: this is not valid JSON: %s", line,
                translated(in.fault));
}

void json_document_free(json_document *document)
{
    json_decref(document->root);
    json_decref(document->deep_parts); /* outermost first */
    buffer_free(&document->apart.texts);
    *document = (json_document){0};
}

hunch_status json_read(json_t **out, const char *bytes, size_t size, hunch_error *error)
{
    json_document document;
    TRY(json_read_document(&document, (json_reading){0}, bytes, size, error));
    *out = document.root;
    return HUNCH_OK;
}
