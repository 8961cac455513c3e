#include "base/text.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_COMPARED = 64 };

size_t text_valid_prefix(const char *bytes, size_t size)
{
    size_t at = 0;
    while (at < size) {
        uint64_t word;
        if (size - at >= sizeof word) {
            memcpy(&word, bytes + at, sizeof word);
            if (!(word & 0x8080808080808080U)) {
                at += sizeof word;
                continue;
            }
        }
        int32_t code;
        size_t used = text_decode(bytes + at, size - at, &code);
        if (code < 0)
            break;
        at += used;
    }
    return at;
}

static bool is_space(int32_t code)
{
    return (code >= '\t' && code <= '\r') || code == ' ' || code == 0x2028 || code == 0x2029 ||
           (code > 0x7F && utf8proc_category(code) == UTF8PROC_CATEGORY_ZS);
}

size_t text_character_width(int32_t code)
{
    return code < 0x80 || !text_is_printable(code) ? 1 : (size_t)utf8proc_charwidth(code);
}

static void add_within(buffer *out, const char *text, size_t width)
{
    for (size_t used = 0; *text;) {
        int32_t code;
        size_t size = text_next(text, &code);
        used += text_character_width(code);
        if (used > width)
            return;
        if (text_is_printable(code))
            buffer_add(out, text, size);
        else
            buffer_add_text(out, code == '\t' ? " " : "\uFFFD");
        text += size;
    }
}

void text_add_printable(buffer *out, const char *text)
{
    add_within(out, text, SIZE_MAX);
}

size_t text_width(const char *text)
{
    size_t width = 0;
    while (*text) {
        int32_t code;
        text += text_next(text, &code);
        width += text_character_width(code);
    }
    return width;
}

size_t text_count_characters(const char *text)
{
    size_t count = 0;
    for (; *text; count++)
        text += text_next(text, &(int32_t){0});
    return count;
}

void text_add_clipped(buffer *out, const char *text, size_t width)
{
    if (text_width(text) <= width) {
        text_add_printable(out, text);
    } else if (width > 0) {
        add_within(out, text, width - 1);
        buffer_add_text(out, "…");
    }
}

size_t text_collapse_spaces(char *text)
{
    char *to = text;
    bool space_due = false;
    for (const char *from = text; *from;) {
        int32_t code;
        size_t size = text_next(from, &code);
        if (is_space(code)) {
            space_due = to != text;
        } else if (!text_reorders(code)) {
            if (space_due)
                *to++ = ' ';
            space_due = false;
            for (size_t i = 0; i < size; i++)
                *to++ = from[i];
        }
        from += size;
    }
    *to = '\0';
    return (size_t)(to - text);
}

hunch_status text_check_tidy(const char *text, const char *what, hunch_error *error)
{
    if (!*text)
        return FAIL(error, HUNCH_INVALID, "%s is empty", translated(what));
    if (strlen(text) > HUNCH_MAX_TEXT)
        return FAIL(error, HUNCH_TOO_LARGE, "%s is longer than %d bytes", translated(what),
                    HUNCH_MAX_TEXT);
    while (*text) {
        int32_t code;
        text += text_next(text, &code);
        if (code < 0)
            return FAIL(error, HUNCH_INVALID, "%s is not valid UTF-8", translated(what));
        if (text_is_control(code))
            return FAIL(error, HUNCH_INVALID, "%s holds the control character U+%04X",
                        translated(what), (unsigned)code);
    }
    return HUNCH_OK;
}

hunch_status text_tidy(char **out, const char *text, const char *what, hunch_error *error)
{
    char *tidied = strdup(text);
    if (!tidied)
        return FAIL_MEMORY(error);
    text_collapse_spaces(tidied);
    hunch_status status = text_check_tidy(tidied, what, error);
    if (status == HUNCH_OK)
        *out = tidied;
    else
        free(tidied);
    return status;
}

static utf8proc_int32_t straighten(utf8proc_int32_t code, void *unused)
{
    (void)unused;
    return code == 0x2018 || code == 0x2019 ? '\'' : code;
}

static int ascii_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

/* Of all that folding does, only case and white space concern ASCII. */
static char *fold_ascii(const char *text)
{
    char *folded = strdup(text);
    if (!folded)
        return NULL;
    for (char *letter = folded; *letter; letter++)
        *letter = (char)ascii_lower(*letter);
    text_collapse_spaces(folded);
    return folded;
}

char *text_fold(const char *text)
{
    if (is_ascii(text))
        return fold_ascii(text);
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                      UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    uint8_t *mapped = NULL;
    utf8proc_ssize_t size =
        utf8proc_map_custom((const uint8_t *)text, 0, &mapped, options, straighten, NULL);
    /* Invalid text folds to itself, and so matches nothing valid. */
    char *folded = size == UTF8PROC_ERROR_INVALIDUTF8 ? strdup(text) : (char *)mapped;
    if (folded)
        text_collapse_spaces(folded);
    return folded;
}

static size_t decode_all(int32_t codes[LONGEST_COMPARED], const char *text)
{
    size_t count = 0;
    while (*text && count < LONGEST_COMPARED)
        text += text_next(text, &codes[count++]);
    return *text ? SIZE_MAX : count;
}

size_t text_distance(const char *a, const char *b)
{
    int32_t left[LONGEST_COMPARED], right[LONGEST_COMPARED];
    size_t rows = decode_all(left, a), columns = decode_all(right, b);
    if (rows == SIZE_MAX || columns == SIZE_MAX)
        return SIZE_MAX;
    uint8_t edits[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t j = 0; j <= columns; j++)
        edits[0][j] = (uint8_t)j;
    for (size_t i = 1; i <= rows; i++) {
        edits[i][0] = (uint8_t)i;
        for (size_t j = 1; j <= columns; j++) {
            int least = MIN(edits[i - 1][j], edits[i][j - 1]) + 1;
            least = MIN(least, edits[i - 1][j - 1] + (left[i - 1] != right[j - 1]));
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1])
                least = MIN(least, edits[i - 2][j - 2] + 1);
            edits[i][j] = (uint8_t)least;
        }
    }
    return edits[rows][columns];
}

size_t text_typo_allowance(const char *word)
{
    size_t width = text_width(word);
    if (width < 3)
        return 0;
    return width < 6 ? 1 : 2;
}

char *text_trim(char *text)
{
    static const char spaces[] = " \t\r\n\v\f";
    text += strspn(text, spaces);
    size_t size = strlen(text);
    while (size > 0 && strchr(spaces, text[size - 1]))
        text[--size] = '\0';
    return text;
}

const char *text_after(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (ascii_lower(*text) != ascii_lower(*prefix))
            return NULL;
    return text;
}

bool text_same(const char *a, const char *b)
{
    const char *rest = text_after(a, b);
    return rest && !*rest;
}

const char *text_plural(size_t count)
{
    return count == 1 ? "" : "s";
}

size_t text_line_after(const char *text, size_t size)
{
    size_t line = 1;
    for (size_t i = 0; i < size; i++)
        line += text[i] == '\n';
    return line;
}

bool text_starts_with(const char *text, size_t size, const char *start)
{
    return size >= strlen(start) && memcmp(text, start, strlen(start)) == 0;
}

bool text_ends_with(const char *text, size_t size, const char *ending)
{
    const size_t length = strlen(ending);
    return size >= length && memcmp(text + size - length, ending, length) == 0;
}

static void add_recased(buffer *out, const char *text, size_t count,
                        utf8proc_int32_t (*recase)(utf8proc_int32_t))
{
    for (int32_t code; count > 0 && *text; count--) {
        uint8_t bytes[4];
        const size_t size = text_next(text, &code);
        if (code < 0)
            break;
        buffer_add(out, bytes, (size_t)utf8proc_encode_char(recase(code), bytes));
        text += size;
    }
    buffer_add_text(out, text);
}

void text_add_capitalised(buffer *out, const char *text)
{
    add_recased(out, text, 1, utf8proc_totitle);
}

void text_add_lowered(buffer *out, const char *text, size_t count)
{
    add_recased(out, text, count, utf8proc_tolower);
}

bool text_has_lower_case(const char *text)
{
    for (int32_t code; *text;) {
        text += text_next(text, &code);
        if (code > 0 && utf8proc_category(code) == UTF8PROC_CATEGORY_LL)
            return true;
    }
    return false;
}

bool text_is_letter(int32_t code)
{
    return code > 0 && utf8proc_category(code) >= UTF8PROC_CATEGORY_LU &&
           utf8proc_category(code) <= UTF8PROC_CATEGORY_LO;
}

bool text_starts_with_capital(const char *text)
{
    int32_t code;
    text_next(text, &code);
    return code > 0 && utf8proc_category(code) == UTF8PROC_CATEGORY_LU;
}

bool text_has_word(const char *text)
{
    for (int32_t code; *text;) {
        text += text_next(text, &code);
        const utf8proc_category_t category = utf8proc_category(code);
        if (text_is_letter(code) || category == UTF8PROC_CATEGORY_SO ||
            (category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_NO))
            return true;
    }
    return false;
}

int32_t text_unaccented(int32_t code)
{
    int32_t base = code;
    if (code >= 0x80 &&
        utf8proc_decompose_char(code, &base, 1, UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK, NULL) != 1)
        return code;
    return base;
}

size_t text_count_words(const char *text)
{
    size_t count = 1;
    for (; *text; text++)
        count += *text == ' ';
    return count;
}

void text_add_for_url(buffer *out, const char *text)
{
    for (; *text; text++) {
        const int lower = *text | 0x20;
        if ((lower >= 'a' && lower <= 'z') || strchr("0123456789-._~", *text))
            buffer_add_char(out, *text);
        else
            buffer_format(out, "%%%02X", (unsigned char)*text);
    }
}
