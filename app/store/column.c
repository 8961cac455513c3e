#include "store/column.h"

enum { LONGEST_NUMBER = 5, MORE = 0x80 };

static uint8_t *put_number(uint8_t *to, uint32_t number)
{
    for (; number >= MORE; number >>= 7)
        *to++ = (uint8_t)(number | MORE);
    *to++ = (uint8_t)number;
    return to;
}

void column_encode(buffer *out, const hunch_deck *deck, size_t question)
{
    if (!buffer_reserve(out, deck->thing_count * 2 * LONGEST_NUMBER))
        return;
    uint8_t *start = (uint8_t *)out->bytes, *to = start + out->size;
    for (size_t thing = 0; thing < deck->thing_count; thing++) {
        cell counted = deck_cell(deck, thing, question);
        to = put_number(to, counted.answers);
        if (counted.answers > 0)
            to = put_number(to, counted.yes);
    }
    buffer_resize(out, (size_t)(to - start));
}

static bool get_number(uint32_t *out, const uint8_t *bytes, size_t size, size_t *at)
{
    *out = 0;
    for (unsigned i = 0; i < LONGEST_NUMBER && *at < size; i++) {
        uint8_t byte = bytes[(*at)++];
        *out |= (uint32_t)(byte & ~MORE) << 7 * i;
        if (byte < MORE)
            return true;
    }
    return false;
}

bool column_decode(cell *out, size_t count, const uint8_t *bytes, size_t size)
{
    size_t at = 0;
    for (size_t thing = 0; thing < count; thing++) {
        cell counted = {0, 0};
        if (!get_number(&counted.answers, bytes, size, &at) ||
            (counted.answers > 0 && !get_number(&counted.yes, bytes, size, &at)) ||
            counted.answers > CELL_MAX_ANSWERS || counted.yes > CELL_YES * counted.answers)
            return false;
        out[thing] = counted;
    }
    return at == size;
}
