#include "guess/beliefs.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/shared.h"

#include <stdlib.h>
#include <string.h>

enum { HALF = SKETCH_WIDTH / 2 };

static size_t blocks_for(size_t questions)
{
    return (questions + SKETCH_WIDTH - 1) / SKETCH_WIDTH;
}

/* Makes an array the guesser's own, or sets `failed` and leaves it as it was. */
static void *owned(void *items, size_t count, size_t item_size, bool *failed)
{
    void *own = shared_own(items, count, item_size);
    *failed = *failed || !own;
    return own ? own : items;
}

/* The same, but an array that is long enough stays shared. */
static void *with_room(void *items, size_t count, size_t item_size, bool *failed)
{
    return items && shared_size(items) >= count * item_size
               ? items
               : owned(items, count, item_size, failed);
}

static bool make_room(hunch_guesser *guesser, size_t things, size_t questions)
{
    const size_t blocks = blocks_for(questions);
    guesser_column *columns =
        array_grow(guesser->columns, &guesser->column_capacity, questions, sizeof *columns);
    guesser->columns = columns ? columns : guesser->columns;
    sketch_block *sketch =
        array_grow(guesser->sketch, &guesser->block_capacity, blocks, sizeof *sketch);
    guesser->sketch = sketch ? sketch : guesser->sketch;
    if (!columns || !sketch)
        return false;

    /* A little to spare, so that few taught things make every column move. */
    const size_t had = guesser->thing_room, room = things < had ? had : things + things / 64 + 16;
    bool failed = false;
    guesser->priors = with_room(guesser->priors, room, sizeof *guesser->priors, &failed);
    guesser->lots = owned(guesser->lots, room, sizeof *guesser->lots, &failed);
    guesser->taught = with_room(guesser->taught, room - guesser->base.thing_count,
                                sizeof *guesser->taught, &failed);
    for (size_t question = 0; question < questions; question++)
        columns[question].beliefs = with_room(columns[question].beliefs, room, 1, &failed);
    for (size_t block = 0; block < blocks; block++)
        sketch[block].rows = with_room(sketch[block].rows, room, sizeof(sketch_row), &failed);
    guesser->thing_room = failed ? had : room;
    return !failed;
}

static uint64_t lot_of(const char *key)
{
    return rng_next(&(rng){hash_bytes(key, strlen(key))});
}

hunch_status beliefs_match_deck(hunch_guesser *guesser, hunch_error *error)
{
    const hunch_deck *deck = guesser->deck;
    if (deck->thing_count == guesser->thing_count &&
        deck->question_count == guesser->question_count)
        return HUNCH_OK;
    if (!make_room(guesser, deck->thing_count, deck->question_count))
        return FAIL_MEMORY(error);
    TRY(kinds_index(&guesser->kinds, deck, error));
    for (; guesser->thing_count < deck->thing_count; guesser->thing_count++)
        guesser->lots[guesser->thing_count] =
            (uint16_t)lot_of(deck->things[guesser->thing_count].key);
    for (; guesser->question_count < deck->question_count; guesser->question_count++)
        guesser->columns[guesser->question_count].lot =
            (uint32_t)lot_of(deck->questions[guesser->question_count].key);
    return HUNCH_OK;
}

static void *copy_of(const void *items, size_t count, size_t item_size)
{
    void *copy = array_new(count, item_size);
    return copy && count ? memcpy(copy, items, count * item_size) : copy;
}

bool beliefs_share(hunch_guesser *out, const hunch_guesser *from)
{
    shared_keep(out->priors);
    shared_keep(out->lots);
    shared_keep(out->taught);
    out->columns = copy_of(from->columns, from->question_count, sizeof *out->columns);
    out->column_capacity = out->columns ? from->question_count : 0;
    for (size_t question = 0; question < out->column_capacity; question++) {
        shared_keep(out->columns[question].beliefs);
        shared_keep(out->columns[question].taught);
    }
    out->sketch = copy_of(from->sketch, blocks_for(from->question_count), sizeof *out->sketch);
    out->block_capacity = out->sketch ? blocks_for(from->question_count) : 0;
    for (size_t block = 0; block < out->block_capacity; block++)
        shared_keep(out->sketch[block].rows);

    /* Loading a column counts in the index of kinds, so that cannot be shared. */
    const kind_entry *kinds = from->kinds.entries;
    const size_t indexed = MAX(from->thing_count, from->base.thing_count);
    out->kinds.entries = kinds ? copy_of(kinds, indexed, sizeof *kinds) : NULL;
    return out->columns && out->sketch && (out->kinds.entries || !kinds);
}

void beliefs_free(hunch_guesser *guesser)
{
    for (size_t question = 0; question < guesser->column_capacity; question++) {
        shared_release(guesser->columns[question].beliefs);
        shared_release(guesser->columns[question].taught);
    }
    for (size_t block = 0; block < guesser->block_capacity; block++)
        shared_release(guesser->sketch[block].rows);
    free(guesser->columns);
    free(guesser->sketch);
    kinds_free(&guesser->kinds);
    shared_release(guesser->priors);
    shared_release(guesser->lots);
    shared_release(guesser->taught);
}

size_t beliefs_size(const hunch_guesser *guesser)
{
    size_t size =
        shared_size(guesser->priors) + shared_size(guesser->lots) + shared_size(guesser->taught);
    for (size_t question = 0; question < guesser->question_count; question++)
        size += sizeof(guesser_column) + guesser->thing_room +
                guesser->columns[question].taught_count * sizeof(taught_cell);
    size += blocks_for(guesser->question_count) * guesser->thing_room * sizeof(sketch_row);
    return size + (guesser->kinds.entries ? guesser->thing_count * sizeof(kind_entry) : 0);
}

static bool own_column(guesser_column *column)
{
    bool failed = false;
    column->beliefs = owned(column->beliefs, 0, sizeof *column->beliefs, &failed);
    return !failed;
}

static bool own_block(sketch_block *block)
{
    bool failed = false;
    block->rows = owned(block->rows, 0, sizeof *block->rows, &failed);
    return !failed;
}

/* `is_own` remembers, from call to call, that the block needs no copy. */
static inline bool set_shade(sketch_block *block, bool *is_own, size_t thing, size_t question,
                             unsigned shade)
{
    const unsigned shift = question % SKETCH_WIDTH < HALF ? 0 : 4;
    const uint8_t was = block->rows[thing].shades[question % HALF];
    const uint8_t now = (uint8_t)((was & 0xF0 >> shift) | shade << shift);
    if (!*is_own && now == was)
        return true;
    *is_own = *is_own || own_block(block);
    if (*is_own)
        block->rows[thing].shades[question % HALF] = now;
    return *is_own;
}

bool beliefs_set_column(hunch_guesser *guesser, size_t question, const belief *held)
{
    const size_t things = guesser->base.thing_count;
    guesser_column *column = &guesser->columns[question];
    sketch_block *block = &guesser->sketch[question / SKETCH_WIDTH];
    if (column->is_loaded && memcmp(column->beliefs, held, things) == 0)
        return true;
    if (!own_column(column))
        return false;
    block->is_stale = block->is_stale || !column->is_loaded;
    bool is_own = false;
    for (size_t thing = 0; !block->is_stale && thing < things; thing++)
        if (!set_shade(block, &is_own, thing, question, guesser->model.shade[held[thing]]))
            return false;
    memcpy(column->beliefs, held, things);
    column->is_loaded = true;
    return true;
}

bool beliefs_set(hunch_guesser *guesser, size_t thing, size_t question, belief held)
{
    guesser_column *column = &guesser->columns[question];
    if (column->beliefs[thing] != held) {
        if (!own_column(column))
            return false;
        column->beliefs[thing] = held;
    }
    return set_shade(&guesser->sketch[question / SKETCH_WIDTH], &(bool){false}, thing, question,
                     guesser->model.shade[held]);
}

/* Fills one byte of some rows, from the two columns that share it. */
static void draw_pair(uint8_t *restrict out, const belief *low, const belief *high, size_t count,
                      const uint8_t *low_shade, const uint8_t *high_shade)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        out[i * sizeof(sketch_row)] = low_shade[low[i]] | high_shade[high[i]];
}

static void draw_block(hunch_guesser *guesser, size_t block)
{
    enum { STRIP = 512 }; /* rows that stay in the cache together */
    static const uint8_t NO_SHADE[BELIEFS] = {0};
    uint8_t high_shade[BELIEFS];
    for (size_t held = 0; held < BELIEFS; held++)
        high_shade[held] = (uint8_t)(guesser->model.shade[held] << 4);
    const guesser_column *columns = guesser->columns + block * SKETCH_WIDTH;
    const size_t width = MIN(guesser->question_count - block * SKETCH_WIDTH, SKETCH_WIDTH);
    for (size_t first = 0; first < guesser->thing_count; first += STRIP) {
        for (size_t i = 0; i < MIN(width, HALF); i++) {
            const bool has_high = i + HALF < width;
            draw_pair((uint8_t *)(guesser->sketch[block].rows + first) + i,
                      columns[i].beliefs + first, columns[has_high ? i + HALF : i].beliefs + first,
                      MIN(guesser->thing_count - first, STRIP), guesser->model.shade,
                      has_high ? high_shade : NO_SHADE);
        }
    }
}

bool beliefs_draw_sketch(hunch_guesser *guesser)
{
    for (size_t block = 0; block < blocks_for(guesser->question_count); block++) {
        if (!guesser->sketch[block].is_stale)
            continue;
        if (!own_block(&guesser->sketch[block]))
            return false;
        draw_block(guesser, block);
        guesser->sketch[block].is_stale = false;
    }
    return true;
}
