/* The loops that the guesser spends its time in. Each has a portable form and one for AVX2, and
 * most have one for WebAssembly. They sum integers, and round each float in the same steps, so all
 * give the same results to the bit. */
#ifndef GUESS_KERNELS_H
#define GUESS_KERNELS_H

#include "guess/stance.h"

#include <stddef.h>
#include <stdint.h>

enum {
    DOT_STEP = 32,      /* the length of a vector is a multiple of this */
    DOT_MOST = 63,      /* and its entries are at most this */
    SKETCH_WIDTH = 64,  /* questions in a block of the sketch */
    SKETCH_STRIP = 512, /* rows of a block that stay in the cache together */
    GRADE_UNKNOWN = 15,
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

/* How a column answers for the things that lean one way in another, and for all things. */
typedef struct agreement {
    uint32_t fitting;
    uint32_t fitting_quarters, all_quarters; /* see belief_quarters */
} agreement;

/* A thing is picked if its weight is above `per_lot` times its salted lot and a half. */
typedef struct lottery {
    const uint32_t *weights;
    const uint16_t *lots;
    uint16_t salt;
    float per_lot;
} lottery;

enum { PICKING_SLACK = 64 };

/* Weights are below 2^30, and floats that stand for them are not negative. */
typedef struct kernels {
    const char *name;
    uint32_t (*dot)(const uint8_t *a, const uint8_t *b, size_t length);
    /* Adds `weight` times how far each known grade is from `centre`. The grades are the four bits
     * from `shift` upwards. */
    void (*add_grades)(float *out, const uint8_t *grades, size_t count, unsigned shift,
                       float centre, float weight);
    /* The level of `shift` + `slope` times each of the log-odds. */
    void (*find_levels)(uint8_t *out, const float *log_odds, size_t count, float shift,
                        float slope);

    /* These three also leave each thing's sum over the styles in `sums`. */
    void (*start)(by_style *likelihoods, float *sums, const float *priors, size_t count,
                  by_style styles);
    void (*multiply)(by_style *likelihoods, float *sums, const belief *beliefs, size_t count,
                     const by_style *factors);
    void (*rescale)(by_style *likelihoods, float *sums, size_t count, float scale, float floor);

    float (*largest)(const float *sums, size_t count);
    /* Turns floats into whole weights where they lie, and returns their total. */
    uint64_t (*weigh)(void *sums, size_t count, float scale);
    uint64_t (*weight_of_yes)(const uint32_t *weights, const belief *beliefs, size_t count);
    /* Lists the things that are picked and returns how many, or gives up and returns `most` or
     * more. `out` has room for `most` + PICKING_SLACK. */
    size_t (*pick)(uint32_t *out, size_t most, const lottery *drawing, size_t count);
    /* Draws at most SKETCH_STRIP rows from `width` columns. `shade` has each belief's. */
    void (*shade_rows)(sketch_row *rows, size_t count, const belief *const *columns, size_t width,
                       const uint8_t *shade);
    /* Sums the palette's values over the drawn rows of one block. */
    /* `next` are the rows that will be summed next, which it may fetch into the cache meanwhile. */
    void (*sum_block)(block_sums *out, const sketch_row *rows, const sketch_row *next,
                      const draw *draws, size_t count, const palette *values);
    agreement (*agree)(const belief *premise, bool is_yes, const belief *asking, size_t count);
    /* Whether all the things that do not lean against the premise lean one way, and there are any.
     */
    bool (*is_unanimous)(const belief *premise, bool is_yes, const belief *asking, size_t count);
} kernels;

extern const kernels PORTABLE_KERNELS;

/* The fastest that this processor runs. */
const kernels *kernels_for_processor(void);

static inline size_t dot_length(size_t entries)
{
    return (entries + DOT_STEP - 1) / DOT_STEP * DOT_STEP;
}

#endif
