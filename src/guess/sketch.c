#include "guess/sketch.h"

#include "base/memory.h"
#include "base/shared.h"

enum { HALF = SKETCH_WIDTH / 2 };

static bool own_rows(sketch_block *block, size_t room)
{
    sketch_row *own = shared_own(block->rows, room, sizeof *own);
    block->rows = own ? own : block->rows;
    return own;
}

bool sketch_update(sketch_block *block, size_t question, size_t first, size_t count,
                   const belief *held, const model *tables)
{
    if (!block->rows || block->is_stale)
        return true;
    const unsigned shift = question % SKETCH_WIDTH < HALF ? 0 : 4;
    const size_t place = question % HALF;
    size_t i = 0;
    while (i < count &&
           (block->rows[first + i].shades[place] >> shift & 15) == tables->shade[held[i]])
        i++;
    if (i < count && !own_rows(block, 0))
        return false;
    for (sketch_row *rows = block->rows + first; i < count; i++)
        rows[i].shades[place] =
            (uint8_t)((rows[i].shades[place] & 0xF0 >> shift) | tables->shade[held[i]] << shift);
    return true;
}

static const belief *strip_of(const guesser_column *column, size_t first, size_t count,
                              belief *scratch)
{
    if (column->beliefs)
        return column->beliefs + first;
    column_spread(scratch, column, first, count);
    return scratch;
}

static void draw_rows(sketch_row *rows, const block_columns *from, const kernels *fast)
{
    belief scratch[SKETCH_WIDTH][SKETCH_STRIP];
    const belief *strips[SKETCH_WIDTH];
    for (size_t first = 0; first < from->thing_count; first += SKETCH_STRIP) {
        const size_t count = MIN(from->thing_count - first, SKETCH_STRIP);
        for (size_t i = 0; i < from->width; i++)
            strips[i] = strip_of(&from->columns[i], first, count, scratch[i]);
        fast->shade_rows(rows + first, count, strips, from->width, from->tables->shade);
    }
}

bool sketch_draw(sketch_block *block, const block_columns *from, size_t room, const kernels *fast)
{
    size_t full = 0;
    for (size_t i = 0; i < from->width; i++)
        full += from->columns[i].beliefs != NULL;
    if (4 * full < from->width) {
        shared_release(block->rows);
        block->rows = NULL;
    } else {
        if (!own_rows(block, room))
            return false;
        draw_rows(block->rows, from, fast);
    }
    block->is_stale = false;
    return true;
}

/* The chance of a yes, and above it the doubt. Their sums each fit 16 bits. */
static uint32_t both_of(const model *tables, belief held)
{
    const uint8_t shade = tables->shade[held];
    return tables->shades.yes[shade] | (uint32_t)tables->shades.doubt[shade] << 16;
}

void sketch_sum_columns(block_sums *out, const block_columns *from, const draw *draws, size_t count,
                        const uint16_t *times, uint32_t total_times)
{
    for (size_t i = 0; i < from->width; i++) {
        const guesser_column *column = &from->columns[i];
        uint32_t sum = 0, left = total_times;
        for (size_t each = 0; column->beliefs && each < count; each++) {
            sum += draws[each].times * both_of(from->tables, column->beliefs[draws[each].thing]);
            left -= draws[each].times;
        }
        for (size_t each = 0; each < column->exception_count; each++) {
            const uint32_t drawn = times[column->exceptions[each] / BELIEFS];
            sum += drawn * both_of(from->tables, (belief)column->exceptions[each]);
            left -= drawn;
        }
        sum += left * both_of(from->tables, column->usual);
        out->yes[i] = (uint16_t)sum;
        out->doubt[i] = (uint16_t)(sum >> 16);
    }
}
