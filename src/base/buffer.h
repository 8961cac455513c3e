/* Growing bytes. A failed allocation is remembered and later appends do nothing, so a writer
 * checks once, at the end. Start from {0}. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/error.h"

#include <stdarg.h>

typedef struct buffer {
    char *bytes; /* NUL-terminated, or NULL while empty */
    size_t size, capacity;
    bool failed;
} buffer;

void buffer_add(buffer *out, const void *bytes, size_t size);
void buffer_add_text(buffer *out, const char *text);
void buffer_add_char(buffer *out, char byte);
void buffer_repeat(buffer *out, char byte, size_t count);
void buffer_format(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vformat(buffer *out, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Makes room for `extra` more bytes, to be written at bytes + size and kept by buffer_resize. */
bool buffer_reserve(buffer *out, size_t extra);
void buffer_resize(buffer *out, size_t size);

/* Lends the contents, never NULL. */
const char *buffer_text(const buffer *in);

/* Hands the contents to the caller and empties the buffer. `size` may be NULL. */
hunch_status buffer_take(char **out, size_t *size, buffer *in, hunch_error *error);

void buffer_free(buffer *in);

#endif
