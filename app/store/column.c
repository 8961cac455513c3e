#include "store/column.h"

enum { LONGEST_NUMBER = 5, MORE = 0x80 };

static uint8_t *put_number(uint8_t *to, uint32_t number)
{
    for (; number >= MORE; number >>= 7)
        *to++ = (uint8_t)(number | MORE);
    *to++ = (uint8_t)number;
    return to;
}

/* How many times the cell before `thing` comes again from there on. */
static size_t count_repeats(const hunch_deck *deck, size_t question, size_t thing)
{
    const cell before = deck_cell(deck, thing - 1, question);
    size_t end = thing;
    for (; end < deck->thing_count; end++) {
        const cell next = deck_cell(deck, end, question);
        if (next.yes != before.yes || next.answers != before.answers)
            break;
    }
    return end - thing;
}

void column_encode(buffer *out, const hunch_deck *deck, size_t question)
{
    enum { SHORTEST_RUN = 4 };
    if (!buffer_reserve(out, deck->thing_count * 2 * LONGEST_NUMBER))
        return;
    uint8_t *start = (uint8_t *)out->bytes, *to = start + out->size;
    for (size_t thing = 0; thing < deck->thing_count;) {
        const cell counted = deck_cell(deck, thing++, question);
        to = put_number(to, counted.answers);
        if (counted.answers > 0)
            to = put_number(to, counted.yes);
        const size_t repeats = count_repeats(deck, question, thing);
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

bool column_decode(cell *out, size_t count, const uint8_t *bytes, size_t size)
{
    size_t at = 0;
    for (size_t thing = 0; thing < count;) {
        cell counted = {0, 0};
        if (!get_number(&counted.answers, bytes, size, &at))
            return false;
        size_t times = 1;
        if (counted.answers > CELL_MAX_ANSWERS) {
            times = counted.answers - CELL_MAX_ANSWERS;
            if (thing == 0 || times > count - thing)
                return false;
            counted = out[thing - 1];
        } else if ((counted.answers > 0 && !get_number(&counted.yes, bytes, size, &at)) ||
                   counted.yes > CELL_YES * counted.answers) {
            return false;
        }
        for (; times > 0; times--)
            out[thing++] = counted;
    }
    return at == size;
}
