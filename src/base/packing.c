#include "base/packing.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { PLAIN, SPARSE, FORMS };
enum { SHORTEST_SPARSE = 17, WORD_BITS = 64 };

/* Whole words, so that they can be read a word at a time. */
static size_t marks_size(size_t count)
{
    return (count + WORD_BITS - 1) / WORD_BITS * sizeof(uint64_t);
}

static uint8_t commonest(size_t *times, const uint8_t *bytes, size_t count)
{
    size_t counts[UINT8_MAX + 1] = {0}, best = 0;
    for (size_t i = 0, start = 0; i < count; start = i) {
        while (i < count && bytes[i] == bytes[start])
            i++;
        counts[bytes[start]] += i - start;
    }
    for (size_t byte = 0; byte <= UINT8_MAX; byte++)
        best = counts[byte] > counts[best] ? byte : best;
    *times = counts[best];
    return (uint8_t)best;
}

static void pack_sparse(buffer *out, const uint8_t *bytes, size_t count, uint8_t usual)
{
    uint8_t *marks = array_new(marks_size(count) + count, 1);
    if (!marks) {
        out->failed = true;
        return;
    }
    uint8_t *others = marks + marks_size(count);
    size_t other_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] == usual)
            continue;
        marks[i / 8] |= (uint8_t)(1U << i % 8);
        others[other_count++] = bytes[i];
    }
    bytes_add_number(out, SPARSE, 1);
    bytes_add_number(out, usual, 1);
    pack_bytes(out, marks, marks_size(count));
    buffer_add(out, others, other_count);
    free(marks);
}

void pack_bytes(buffer *out, const uint8_t *bytes, size_t count)
{
    size_t times;
    const uint8_t usual = commonest(&times, bytes, count);
    /* Plain bytes are quicker to read, so the saving must be worth it. */
    if (count >= SHORTEST_SPARSE && times > 2 * marks_size(count) + 2) {
        pack_sparse(out, bytes, count, usual);
    } else {
        bytes_add_number(out, PLAIN, 1);
        buffer_add(out, bytes, count);
    }
}

static void unpack_sparse(uint8_t *out, size_t count, byte_reader *in, uint8_t *marks)
{
    memset(out, (int)bytes_take_number(in, 1), count);
    unpack_bytes(marks, marks_size(count), in, marks + marks_size(count));
    for (size_t first = 0; first < count && !in->failed; first += WORD_BITS) {
        uint64_t word = bytes_word(marks + first / 8);
        if (word == 0)
            continue;
        in->failed = count - first < WORD_BITS && word >> (count - first) != 0;
        const uint8_t *others = bytes_take(in, (size_t)__builtin_popcountll(word));
        for (; others && word; word &= word - 1)
            out[first + (size_t)__builtin_ctzll(word)] = *others++;
    }
}

void unpack_bytes(uint8_t *out, size_t count, byte_reader *in, uint8_t *scratch)
{
    if (bytes_take_below(in, 1, count >= SHORTEST_SPARSE ? FORMS : SPARSE) == SPARSE) {
        unpack_sparse(out, count, in, scratch);
        return;
    }
    const uint8_t *bytes = bytes_take(in, count);
    if (bytes)
        memcpy(out, bytes, count);
}
