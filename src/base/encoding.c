#include "base/encoding.h"

#include "base/text.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

const char *encoding_name(encoding source)
{
    static const char *const names[] = {
        "UTF-8",        TRANSLATABLE("UTF-8 with a byte-order mark"),
        "UTF-16LE",     "UTF-16BE",
        "Windows-1252", "Windows-1250",
        "Windows-1251", "Windows-1253",
        "Windows-1254"};
    return names[source];
}

encoding encoding_of_language(const char *tag)
{
    static const char *const languages[] = {" bs cs hr hu pl ro sk sl sq ", " be bg mk ru sr uk ",
                                            " el ", " tr "};
    const char code[] = {' ', tag[0], tag[1], tag[2] && tag[2] != '-' ? '?' : ' ', '\0'};
    for (unsigned i = 0; i < sizeof languages / sizeof *languages; i++)
        if (strstr(languages[i], code))
            return (encoding)(ENCODING_WINDOWS_1250 + i);
    return ENCODING_WINDOWS_1252;
}

static bool is_ascii(const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (bytes[i] & 0x80)
            return false;
    return true;
}

/* Sets the encoding and skips the byte-order mark. */
static void detect(decoded *out, const char *bytes, size_t size)
{
    size_t mark = 0;
    if (text_starts_with(bytes, size, "\xEF\xBB\xBF")) {
        out->source = ENCODING_UTF8_BOM;
        mark = 3;
    } else if (text_starts_with(bytes, size, "\xFF\xFE") ||
               text_starts_with(bytes, size, "\xFE\xFF")) {
        out->source = bytes[0] == '\xFF' ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
        mark = 2;
    } else if (size >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] &&
               !bytes[1] == !bytes[3]) {
        out->source = bytes[0] ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
    }
    out->text = bytes + mark;
    out->size = size - mark;
}

static hunch_status fail_at(const char *text, size_t size, const char *name, hunch_error *error)
{
    return FAIL(error, HUNCH_INVALID,
                "line %zu: this is not valid %.40s text; save the file as UTF-8",
                text_line_after(text, size), name);
}

hunch_status encoding_convert(buffer *out, const char *name, const void *bytes, size_t size,
                              bool may_be_cut, hunch_error *error)
{
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1 && errno == ENOMEM)
        return FAIL_MEMORY(error);
    if ((intptr_t)converter == -1)
        return FAIL(error, HUNCH_INVALID,
                    "this system knows no encoding \"%.40s\"; save the file as UTF-8", name);
    /* Some encodings hold back a last letter, in case an accent follows it. */
    enum { HELD_BACK = 16 };
    char *from = (char *)bytes;
    int cause = E2BIG;
    while (cause == E2BIG && buffer_reserve(out, 3 * size + 2 * (size_t)HELD_BACK)) {
        char *to = out->bytes + out->size;
        size_t room = 3 * size + HELD_BACK;
        cause = iconv(converter, &from, &size, &to, &room) == (size_t)-1 ? errno : 0;
        room += HELD_BACK;
        if (cause != E2BIG)
            iconv(converter, NULL, NULL, &to, &room);
        buffer_resize(out, (size_t)(to - out->bytes));
    }
    iconv_close(converter);
    if (out->failed)
        return FAIL_MEMORY(error);
    return cause && !(may_be_cut && cause == EINVAL) ? fail_at(out->bytes, out->size, name, error)
                                                     : HUNCH_OK;
}

static hunch_status convert(decoded *out, bool may_be_cut, hunch_error *error)
{
    TRY(encoding_convert(&out->converted, encoding_name(out->source), out->text, out->size,
                         may_be_cut, error));
    out->text = buffer_text(&out->converted);
    out->size = out->converted.size;
    return HUNCH_OK;
}

static hunch_status make_utf8(decoded *out, encoding code_page, bool may_be_cut, hunch_error *error)
{
    if (out->source == ENCODING_UTF16_LE || out->source == ENCODING_UTF16_BE)
        return convert(out, may_be_cut, error);
    size_t valid = text_valid_prefix(out->text, out->size);
    if (valid == out->size)
        return HUNCH_OK;
    /* Text that has been UTF-8 so far is damaged, and a code page would garble all of it. */
    if (out->source == ENCODING_UTF8 && is_ascii(out->text, valid)) {
        out->source = code_page;
        return convert(out, may_be_cut, error);
    }
    if (!may_be_cut || out->size - valid > 3)
        return fail_at(out->text, valid, "UTF-8", error);
    out->size = valid;
    return HUNCH_OK;
}

static hunch_status refuse_nul(const decoded *out, hunch_error *error)
{
    const char *nul = memchr(out->text, '\0', out->size);
    if (!nul)
        return HUNCH_OK;
    return FAIL(error, HUNCH_INVALID, "line %zu: this is not a text file (it holds a NUL byte)",
                text_line_after(out->text, (size_t)(nul - out->text)));
}

hunch_status encoding_decode(decoded *out, const void *bytes, size_t size, encoding code_page,
                             bool may_be_cut, hunch_error *error)
{
    *out = (decoded){0};
    detect(out, size ? bytes : "", size);
    bool is_wide = out->source == ENCODING_UTF16_LE || out->source == ENCODING_UTF16_BE;
    hunch_status status = is_wide ? HUNCH_OK : refuse_nul(out, error);
    if (status == HUNCH_OK)
        status = make_utf8(out, code_page, may_be_cut, error);
    if (status == HUNCH_OK && is_wide)
        status = refuse_nul(out, error);
    if (status != HUNCH_OK)
        decoded_free(out);
    return status;
}

void decoded_free(decoded *text)
{
    buffer_free(&text->converted);
    *text = (decoded){0};
}
