#include "guess/beliefs.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/shared.h"

#include <stdlib.h>
#include <string.h>

/* In a smaller deck, sparse columns would save too little. */
enum { LEAST_FOR_SPARSE = 1024 };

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
    const size_t blocks = sketch_blocks_for(questions);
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
        if (columns[question].beliefs)
            columns[question].beliefs = with_room(columns[question].beliefs, room, 1, &failed);
    for (size_t block = 0; block < blocks; block++)
        if (sketch[block].rows)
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
    if (!outline_update(&guesser->catalogue, deck, &guesser->kinds))
        return FAIL_MEMORY(error);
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
    outline_keep(&out->catalogue);
    shared_keep(out->priors);
    shared_keep(out->lots);
    shared_keep(out->taught);
    out->columns = copy_of(from->columns, from->question_count, sizeof *out->columns);
    out->column_capacity = out->columns ? from->question_count : 0;
    for (size_t question = 0; question < out->column_capacity; question++)
        column_keep(&out->columns[question]);
    out->sketch =
        copy_of(from->sketch, sketch_blocks_for(from->question_count), sizeof *out->sketch);
    out->block_capacity = out->sketch ? sketch_blocks_for(from->question_count) : 0;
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
    for (size_t question = 0; question < guesser->column_capacity; question++)
        column_release(&guesser->columns[question]);
    for (size_t block = 0; block < guesser->block_capacity; block++)
        shared_release(guesser->sketch[block].rows);
    free(guesser->columns);
    free(guesser->sketch);
    kinds_free(&guesser->kinds);
    outline_release(&guesser->catalogue);
    shared_release(guesser->priors);
    shared_release(guesser->lots);
    shared_release(guesser->taught);
}

size_t beliefs_size(const hunch_guesser *guesser)
{
    size_t size = shared_size(guesser->priors) + shared_size(guesser->lots) +
                  shared_size(guesser->taught) + shared_size(guesser->catalogue.starts) +
                  shared_size(guesser->catalogue.members);
    for (size_t question = 0; question < guesser->question_count; question++) {
        const guesser_column *column = &guesser->columns[question];
        size += sizeof *column + (column->beliefs ? guesser->thing_room : 0) +
                column->exception_count * sizeof *column->exceptions +
                column->taught_count * sizeof *column->taught;
    }
    for (size_t block = 0; block < guesser->block_capacity; block++)
        size += shared_size(guesser->sketch[block].rows);
    return size + (guesser->kinds.entries ? guesser->thing_count * sizeof(kind_entry) : 0);
}

bool beliefs_set_column(hunch_guesser *guesser, size_t question, const belief *held)
{
    const size_t things = guesser->base.thing_count;
    guesser_column *column = &guesser->columns[question];
    sketch_block *block = &guesser->sketch[question / SKETCH_WIDTH];
    if (column->is_loaded && column->beliefs && memcmp(column->beliefs, held, things) == 0)
        return true;
    /* Drawing a block whole is quicker than adding its columns one by one, and it decides again
     * whether the block needs rows. */
    block->is_stale = block->is_stale || !column->is_loaded || !block->rows;
    const bool may_be_sparse =
        things >= LEAST_FOR_SPARSE && question < guesser->base.question_count;
    const bool was_full = column->beliefs;
    if (!sketch_update(block, question, 0, things, held, &guesser->model) ||
        !column_set_first(column, held, things, guesser->thing_room, may_be_sparse)) {
        block->is_stale = true;
        return false;
    }
    column->is_loaded = true;
    guesser->full_count = guesser->full_count - was_full + (column->beliefs != NULL);
    return true;
}

bool beliefs_set(hunch_guesser *guesser, size_t thing, size_t question, belief held)
{
    guesser_column *column = &guesser->columns[question];
    sketch_block *block = &guesser->sketch[question / SKETCH_WIDTH];
    const bool was_full = column->beliefs;
    if (!sketch_update(block, question, thing, 1, &held, &guesser->model) ||
        !column_set(column, thing, held, guesser->thing_room))
        return false;
    if (column->beliefs && !was_full) {
        guesser->full_count++;
        block->is_stale = block->is_stale || !block->rows;
    }
    return true;
}

bool beliefs_draw_sketch(hunch_guesser *guesser)
{
    for (size_t block = 0; block < sketch_blocks_for(guesser->question_count); block++) {
        const block_columns from = beliefs_block(guesser, block);
        if (guesser->sketch[block].is_stale &&
            !sketch_draw(&guesser->sketch[block], &from, guesser->thing_room, guesser->fast))
            return false;
    }
    return true;
}
