/* A quick compression for bytes of which most are the same. It keeps that byte, a bit for each
 * place that differs, and the bytes in those places. The bits are packed again in the same way, so
 * a long array with few exceptions takes next to nothing. */
#ifndef BASE_PACKING_H
#define BASE_PACKING_H

#include "base/bytes.h"

/* Appends at most `count` + 1 bytes. */
void pack_bytes(buffer *out, const uint8_t *bytes, size_t count);

/* `scratch` has room for unpack_scratch_size(count) bytes. */
void unpack_bytes(uint8_t *out, size_t count, byte_reader *in, uint8_t *scratch);

static inline size_t unpack_scratch_size(size_t count)
{
    return count / 4 + 64;
}

#endif
