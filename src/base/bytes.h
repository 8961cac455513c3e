/* Little-endian numbers in bytes, the same on every machine. */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include "base/buffer.h"

/* `width` is in bytes, and at most 8. */
void bytes_put(void *out, uint64_t number, size_t width);
void bytes_add_number(buffer *out, uint64_t number, size_t width);
void bytes_add_float(buffer *out, float number);

/* Compilers make this one load. */
static inline uint64_t bytes_word(const uint8_t *at)
{
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

/* Notices accidental damage, at many gigabytes a second. It is no defence against a forger. */
uint64_t bytes_checksum(const void *bytes, size_t size);

/* A reader remembers its first failure and gives zeros from then on, so the caller checks once. */
typedef struct byte_reader {
    const uint8_t *next;
    size_t left;
    bool failed;
} byte_reader;

/* NULL if there are too few. */
const uint8_t *bytes_take(byte_reader *in, size_t size);
uint64_t bytes_take_number(byte_reader *in, size_t width);

/* These fail on a number that is out of range. */
uint32_t bytes_take_below(byte_reader *in, size_t width, size_t bound);
float bytes_take_float(byte_reader *in, float least, float most);

#endif
