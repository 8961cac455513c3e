#include "base/bytes.h"

#include <string.h>

void bytes_put(void *out, uint64_t number, size_t width)
{
    for (size_t i = 0; i < width; i++)
        ((uint8_t *)out)[i] = (uint8_t)(number >> 8 * i);
}

void bytes_add_number(buffer *out, uint64_t number, size_t width)
{
    uint8_t bytes[sizeof number];
    bytes_put(bytes, number, width);
    buffer_add(out, bytes, width);
}

void bytes_add_float(buffer *out, float number)
{
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    bytes_add_number(out, bits, sizeof bits);
}

/* Each step can be undone, so a change to one word always changes the sum. */
static uint64_t mix_in(uint64_t sum, uint64_t word)
{
    sum = (sum ^ word) * 0x9E3779B97F4A7C15U;
    return sum ^ sum >> 29;
}

uint64_t bytes_checksum(const void *bytes, size_t size)
{
    /* The processor works on all the lanes at once. */
    enum { LANES = 8, WORD = sizeof(uint64_t) };
    const uint8_t *next = bytes;
    uint64_t lanes[LANES] = {0}, sum = mix_in(1, size);
    for (; size >= LANES * WORD; size -= LANES * WORD, next += LANES * WORD)
#pragma GCC unroll 8
        for (size_t lane = 0; lane < LANES; lane++)
            lanes[lane] = mix_in(lanes[lane] + 1, bytes_word(next + lane * WORD));
    for (size_t lane = 0; lane < LANES; lane++)
        sum = mix_in(sum, lanes[lane]);
    for (size_t i = 0; i < size; i++)
        sum = mix_in(sum, next[i]);
    return sum;
}

const uint8_t *bytes_take(byte_reader *in, size_t size)
{
    in->failed = in->failed || size > in->left;
    if (in->failed)
        return NULL;
    in->next += size;
    in->left -= size;
    return in->next - size;
}

uint64_t bytes_take_number(byte_reader *in, size_t width)
{
    const uint8_t *bytes = bytes_take(in, width);
    uint64_t number = 0;
    for (size_t i = 0; bytes && i < width; i++)
        number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

uint32_t bytes_take_below(byte_reader *in, size_t width, size_t bound)
{
    const uint64_t number = bytes_take_number(in, width);
    in->failed = in->failed || number >= bound;
    return in->failed ? 0 : (uint32_t)number;
}

float bytes_take_float(byte_reader *in, float least, float most)
{
    const uint32_t bits = (uint32_t)bytes_take_number(in, sizeof bits);
    float number;
    memcpy(&number, &bits, sizeof number);
    in->failed = in->failed || !(number >= least && number <= most);
    return in->failed ? 0 : number;
}
