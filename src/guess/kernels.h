/* The two loops that the guesser spends its time in. Each has a portable form and one for AVX2.
 * They sum integers, so both give the same results to the bit. */
#ifndef GUESS_KERNELS_H
#define GUESS_KERNELS_H

#include <stddef.h>
#include <stdint.h>

enum {
    DOT_STEP = 32,     /* the length of a vector is a multiple of this */
    DOT_MOST = 63,     /* and its entries are at most this */
    SKETCH_WIDTH = 64, /* questions in a block of the sketch */
    SHADES = 16,
    SHADE_UNIT = 127,      /* a chance of 1, or one bit */
    DRAW_MOST_TIMES = 127, /* These two keep the sums within 16 bits. */
    DRAWS_MOST_TIMES = 512
};

/* A thing's shades for a block of questions: the first half in the low four bits of each byte, and
 * the second half in the high ones. */
typedef struct sketch_row {
    uint8_t shades[SKETCH_WIDTH / 2];
} sketch_row;

/* By shade: the chance of a yes, and its entropy. */
typedef struct palette {
    uint8_t yes[SHADES], doubt[SHADES];
} palette;

typedef struct draw {
    uint32_t thing, times;
} draw;

typedef struct block_sums {
    uint16_t yes[SKETCH_WIDTH], doubt[SKETCH_WIDTH];
} block_sums;

typedef struct kernels {
    const char *name;
    uint32_t (*dot)(const uint8_t *a, const uint8_t *b, size_t length);
    /* Sums the palette's values over the drawn rows of one block. */
    void (*sum_block)(block_sums *out, const sketch_row *rows, const draw *draws, size_t count,
                      const palette *values);
} kernels;

extern const kernels PORTABLE_KERNELS;

/* The fastest that this processor runs. */
const kernels *kernels_for_processor(void);

static inline size_t dot_length(size_t entries)
{
    return (entries + DOT_STEP - 1) / DOT_STEP * DOT_STEP;
}

#endif
