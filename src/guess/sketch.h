/* The sketch gives every question a rough worth at once. It has four bits of each belief, laid out
 * by thing, in blocks of SKETCH_WIDTH questions. A block of mostly sparse columns has no rows, and
 * its sums come from the columns themselves. */
#ifndef GUESS_SKETCH_H
#define GUESS_SKETCH_H

#include "guess/column.h"
#include "guess/model.h"

typedef struct sketch_block {
    sketch_row *rows; /* by thing, as in base/shared.h, or NULL */
    bool is_stale;    /* it waits to be drawn whole */
} sketch_block;

static inline size_t sketch_blocks_for(size_t questions)
{
    return (questions + SKETCH_WIDTH - 1) / SKETCH_WIDTH;
}

/* The columns of one block. */
typedef struct block_columns {
    const guesser_column *columns;
    size_t width, thing_count;
    const model *tables;
} block_columns;

/* Both are false if there is no memory. The second follows a change to `count` things of one
 * question, and copies rows that others hold only if a shade changes. */
bool sketch_draw(sketch_block *block, const block_columns *from, size_t room, const kernels *fast);
bool sketch_update(sketch_block *block, size_t question, size_t first, size_t count,
                   const belief *held, const model *tables);

/* As the kernel sum_block, for a block without rows. `times` has the draws again, by thing. */
void sketch_sum_columns(block_sums *out, const block_columns *from, const draw *draws, size_t count,
                        const uint16_t *times, uint32_t total_times);

#endif
