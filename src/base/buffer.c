#include "base/buffer.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool buffer_reserve(buffer *out, size_t extra)
{
    if (out->failed)
        return false;
    if (out->bytes && extra < out->capacity - out->size)
        return true;
    size_t capacity = MAX(out->size + extra + 1, 2 * out->capacity + 64);
    char *grown = extra < SIZE_MAX / 4 ? realloc(out->bytes, capacity) : NULL;
    if (!grown) {
        out->failed = true;
        return false;
    }
    out->bytes = grown;
    out->capacity = capacity;
    grown[out->size] = '\0';
    return true;
}

void buffer_resize(buffer *out, size_t size)
{
    if (!out->bytes || size >= out->capacity)
        return;
    out->size = size;
    out->bytes[size] = '\0';
}

void buffer_add(buffer *out, const void *bytes, size_t size)
{
    if (size == 0 || !buffer_reserve(out, size))
        return;
    memcpy(out->bytes + out->size, bytes, size);
    buffer_resize(out, out->size + size);
}

void buffer_add_text(buffer *out, const char *text)
{
    buffer_add(out, text, strlen(text));
}

void buffer_add_char(buffer *out, char byte)
{
    buffer_add(out, &byte, 1);
}

void buffer_repeat(buffer *out, char byte, size_t count)
{
    if (!buffer_reserve(out, count))
        return;
    memset(out->bytes + out->size, byte, count);
    buffer_resize(out, out->size + count);
}

void buffer_vformat(buffer *out, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int size = vsnprintf(NULL, 0, format, arguments);
    if (size < 0) {
        out->failed = true;
    } else if (buffer_reserve(out, (size_t)size)) {
        vsnprintf(out->bytes + out->size, (size_t)size + 1, format, again);
        out->size += (size_t)size;
    }
    va_end(again);
}

void buffer_format(buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(out, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const buffer *in)
{
    return in->bytes ? in->bytes : "";
}

hunch_status buffer_take(char **out, size_t *size, buffer *in, hunch_error *error)
{
    if (!buffer_reserve(in, 0)) {
        buffer_free(in);
        return FAIL_MEMORY(error);
    }
    *out = in->bytes;
    if (size)
        *size = in->size;
    *in = (buffer){0};
    return HUNCH_OK;
}

void buffer_free(buffer *in)
{
    free(in->bytes);
    *in = (buffer){0};
}
