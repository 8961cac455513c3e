/* Single characters of UTF-8. This lies below errors and buffers, since a message is cleaned too.
 */
#ifndef BASE_CHARACTER_H
#define BASE_CHARACTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { LONGEST_CHARACTER = 4 };

/* Each decodes the first character and returns its size. A stray byte has size 1 and code -1. */
size_t text_decode(const char *bytes, size_t size, int32_t *code);

static inline size_t text_next(const char *text, int32_t *code)
{
    *code = (unsigned char)*text;
    return *code < 0x80 ? 1 : text_decode(text, strnlen(text, LONGEST_CHARACTER), code);
}

/* A stray byte counts as one. */
static inline bool text_is_control(int32_t code)
{
    return code < 0x20 || (code >= 0x7F && code <= 0x9F);
}

/* Whether it is a mark that reorders the text around it. */
static inline bool text_reorders(int32_t code)
{
    return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

static inline bool text_is_printable(int32_t code)
{
    return !text_is_control(code) && !text_reorders(code) && code != 0x2028 && code != 0x2029 &&
           code != 0xFFFE && code != 0xFFFF;
}

#endif
