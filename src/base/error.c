#include "base/error.h"

#include "base/character.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Messages quote users' text, which may be hostile, or cut in the middle of a character. */
static void make_printable(char *message)
{
    char *to = message;
    for (const char *from = message; *from;) {
        int32_t code;
        size_t size = text_next(from, &code);
        if (text_is_printable(code)) {
            memmove(to, from, size);
            to += size;
        } else {
            *to++ = '?';
        }
        from += size;
    }
    *to = '\0';
}

void error_set(hunch_error *error, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, translated(format), arguments);
    va_end(arguments);
    make_printable(error->message);
}

void error_prefix(hunch_status status, hunch_error *error, const char *format, ...)
{
    if (!error)
        return;
    const hunch_error cause = *error;
    char place[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    const bool is_logged = status == HUNCH_STORAGE || status == HUNCH_NO_MEMORY;
    vsnprintf(place, sizeof place, is_logged ? format : translated(format), arguments);
    va_end(arguments);
    error_set(error, IN_ENGLISH("%s: %s"), place, cause.message);
}
