#include "format/xlsx_text.h"

#include "base/character.h"
#include "format/workbook.h"

#include <utf8proc.h>

enum { ESCAPE_SIZE = 7, HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, AFTER_HALVES = 0xE000 };

/* The unit of UTF-16 that is escaped at the start of the text, or -1. */
static int32_t escaped_unit(const char *text)
{
    const int32_t unit = text[0] == '_' && text[1] == 'x' ? xml_hex(text + 2, 4) : -1;
    return unit >= 0 && text[ESCAPE_SIZE - 1] == '_' ? unit : -1;
}

void xlsx_unescape(buffer *text)
{
    char *kept = text->bytes ? strstr(text->bytes, "_x") : NULL;
    if (!kept)
        return;
    for (const char *at = kept; *at;) {
        int32_t code = escaped_unit(at);
        if (code < 0) {
            *kept++ = *at++;
            continue;
        }
        at += ESCAPE_SIZE;
        const int32_t low = escaped_unit(at);
        if (code >= HIGH_HALF && code < LOW_HALF && low >= LOW_HALF && low < AFTER_HALVES) {
            code = 0x10000 + ((code - HIGH_HALF) << 10) + (low - LOW_HALF);
            at += ESCAPE_SIZE;
        } else if (code >= HIGH_HALF && code < AFTER_HALVES) {
            code = 0xFFFD;
        }
        if ((code >= '\t' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029)
            *kept++ = ' ';
        else if (text_is_printable(code))
            kept += utf8proc_encode_char(code, (utf8proc_uint8_t *)kept);
    }
    buffer_resize(text, (size_t)(kept - text->bytes));
}
