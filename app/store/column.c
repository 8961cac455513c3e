#include "store/column.h"

enum { LONGEST_NUMBER = 5, MORE = 0x80 };

static uint8_t *put_number(uint8_t *to, uint32_t number)
{
    for (; number >= MORE; number >>= 7)
        *to++ = (uint8_t)(number | MORE);
    *to++ = (uint8_t)number;
    return to;
}

/* How many times the cell before `start` comes again from there on. */
static size_t count_repeats(const cell *cells, size_t count, size_t start)
{
    const cell before = cells[start - 1];
    size_t end = start;
    while (end < count && cell_is_same(cells[end], before))
        end++;
    return end - start;
}

void column_encode(buffer *out, const cell *cells, size_t count)
{
    enum { SHORTEST_RUN = 4 };
    if (!buffer_reserve(out, count * 2 * LONGEST_NUMBER))
        return;
    uint8_t *start = (uint8_t *)out->bytes, *to = start + out->size;
    for (size_t thing = 0; thing < count;) {
        const cell counted = cells[thing++];
        to = put_number(to, counted.answers);
        if (counted.answers > 0)
            to = put_number(to, counted.yes);
        const size_t repeats = count_repeats(cells, count, thing);
        if (repeats >= SHORTEST_RUN) {
            to = put_number(to, (uint32_t)(CELL_MAX_ANSWERS + repeats));
            thing += repeats;
        }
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

size_t column_decode(cell *out, size_t room, const uint8_t *bytes, size_t size)
{
    size_t count = 0;
    for (size_t at = 0; at < size;) {
        cell counted = {0, 0};
        if (count == room || !get_number(&counted.answers, bytes, size, &at))
            return HUNCH_NONE;
        size_t times = 1;
        if (counted.answers > CELL_MAX_ANSWERS) {
            times = counted.answers - CELL_MAX_ANSWERS;
            if (count == 0 || times > room - count)
                return HUNCH_NONE;
            counted = out[count - 1];
        } else if ((counted.answers > 0 && !get_number(&counted.yes, bytes, size, &at)) ||
                   counted.yes > CELL_YES * counted.answers) {
            return HUNCH_NONE;
        }
        for (; times > 0; times--)
            out[count++] = counted;
    }
    return count;
}
