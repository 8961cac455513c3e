/* Pieces of a text that is not NUL-terminated, for the readers that go line by line. */
#ifndef FORMAT_LINES_H
#define FORMAT_LINES_H

#include "base/buffer.h"

typedef struct span {
    const char *text;
    size_t size;
} span;

/* What is left of a text, and the number of the line that was taken from it last. */
typedef struct lines {
    span rest;
    size_t number;
} lines;

/* Takes the next line that is not blank, without its end and its trailing spaces. */
bool lines_next(span *out, lines *from);

/* The inside of a Markdown code block near the top, as chat programs write it; or the whole text.
 */
lines lines_without_fence(const char *text, size_t size);

static inline span span_from(span whole, size_t start)
{
    return (span){whole.text + start, whole.size - start};
}

/* As strspn and strcspn. */
size_t span_count_among(span whole, const char *bytes);
size_t span_count_until(span whole, const char *bytes);

span span_trim(span whole);
bool span_has(span whole, const char *part);
bool span_has_any(span whole, const char *bytes);

/* Cuts the prefix off if it is there, in any case of ASCII letters. */
bool span_take(span *whole, const char *prefix);

/* Makes the span the whole contents of the buffer, and lends them. NULL if there is no memory. */
char *span_copy(buffer *out, span whole);

#endif
