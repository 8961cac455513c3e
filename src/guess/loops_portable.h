/* The portable kernels, for kernels.c alone. They are always inlined, so that the AVX2 kernels can
 * have the compiler vectorize the same source again, more widely. */
#ifndef GUESS_LOOPS_PORTABLE_H
#define GUESS_LOOPS_PORTABLE_H

#include "base/memory.h"
#include "guess/kernels.h"

#include <string.h>

#define LOOP __attribute__((always_inline)) static inline

enum { HALF = SKETCH_WIDTH / 2 };

LOOP uint32_t dot(const uint8_t *a, const uint8_t *b, size_t length)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < length; i++)
        sum += (uint32_t)(a[i] * b[i]);
    return sum;
}

/* Fills one byte of some rows, from the two columns that share it. */
LOOP void shade_pair(uint8_t *restrict out, const belief *low, const belief *high, size_t count,
                     const uint8_t *low_shade, const uint8_t *high_shade)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        out[i * sizeof(sketch_row)] = low_shade[low[i]] | high_shade[high[i]];
}

LOOP void shade_rows(sketch_row *rows, size_t count, const belief *const *columns, size_t width,
                     const uint8_t *shade)
{
    static const uint8_t NO_SHADE[BELIEFS] = {0};
    uint8_t high_shade[BELIEFS];
    for (size_t held = 0; held < BELIEFS; held++)
        high_shade[held] = (uint8_t)(shade[held] << 4);
    if (width < HALF)
        memset(rows, 0, count * sizeof *rows);
    for (size_t i = 0; i < MIN(width, HALF); i++) {
        const bool has_high = i + HALF < width;
        shade_pair((uint8_t *)rows + i, columns[i], columns[has_high ? i + HALF : i], count, shade,
                   has_high ? high_shade : NO_SHADE);
    }
}

LOOP void sum_block(block_sums *out, const sketch_row *rows, const sketch_row *next,
                    const draw *draws, size_t count, const palette *values)
{
    (void)next;
    uint32_t both[SHADES], sums[SKETCH_WIDTH] = {0};
    for (size_t shade = 0; shade < SHADES; shade++)
        both[shade] = values->yes[shade] | (uint32_t)values->doubt[shade] << 16;
    for (const draw *drawn = draws; drawn < draws + count; drawn++) {
        const uint8_t *shades = rows[drawn->thing].shades;
        for (size_t i = 0; i < HALF; i++) {
            sums[i] += drawn->times * both[shades[i] % SHADES];
            sums[HALF + i] += drawn->times * both[shades[i] / SHADES];
        }
    }
    for (size_t i = 0; i < SKETCH_WIDTH; i++) {
        out->yes[i] = (uint16_t)sums[i];
        out->doubt[i] = (uint16_t)(sums[i] >> 16);
    }
}

LOOP void add_grades(float *restrict out, const uint8_t *restrict grades, size_t count,
                     unsigned shift, float centre, float weight)
{
    for (size_t i = 0; i < count; i++) {
        const int grade = grades[i] >> shift & 15, is_known = grade != GRADE_UNKNOWN;
        out[i] += ((float)grade - centre) * (float)is_known * weight;
    }
}

LOOP void find_levels(uint8_t *restrict out, const float *restrict log_odds, size_t count,
                      float shift, float slope)
{
    for (size_t i = 0; i < count; i++)
        out[i] = (uint8_t)level_of_log_odds(shift + slope * log_odds[i]);
}

LOOP void start(by_style *restrict likelihoods, float *restrict sums, const float *restrict priors,
                size_t count, by_style styles)
{
    for (size_t thing = 0; thing < count; thing++) {
        for (size_t style = 0; style < STYLES; style++)
            likelihoods[thing].of[style] = priors[thing] * styles.of[style];
        sums[thing] = sum_of_styles(likelihoods[thing]);
    }
}

/* Two passes over a strip that stays in the cache, since each vectorizes in its own way. */
LOOP void multiply(by_style *restrict likelihoods, float *restrict sums,
                   const belief *restrict beliefs, size_t count, const by_style *restrict factors)
{
    enum { STRIP = 256 };
    for (size_t first = 0; first < count; first += STRIP) {
        const size_t end = MIN(first + STRIP, count);
#pragma GCC unroll 4
        for (size_t thing = first; thing < end; thing++) {
            const by_style factor = factors[beliefs[thing]];
            for (size_t style = 0; style < STYLES; style++)
                likelihoods[thing].of[style] *= factor.of[style];
        }
        for (size_t thing = first; thing < end; thing++)
            sums[thing] = sum_of_styles(likelihoods[thing]);
    }
}

LOOP void rescale(by_style *restrict likelihoods, float *restrict sums, size_t count, float scale,
                  float floor)
{
    for (size_t thing = 0; thing < count; thing++) {
        for (size_t style = 0; style < STYLES; style++)
            likelihoods[thing].of[style] = likelihoods[thing].of[style] * scale + floor;
        sums[thing] = sum_of_styles(likelihoods[thing]);
    }
}

/* Floats that are not negative are in the same order as their bits, and that comparison vectorizes.
 */
LOOP float largest(const float *sums, size_t count)
{
    int32_t most = 0;
    for (size_t thing = 0; thing < count; thing++) {
        int32_t bits;
        memcpy(&bits, &sums[thing], sizeof bits);
        most = MAX(most, bits);
    }
    float top;
    memcpy(&top, &most, sizeof top);
    return top;
}

LOOP uint64_t weigh(void *sums, size_t count, float scale)
{
    uint64_t total = 0;
    for (size_t thing = 0; thing < count; thing++) {
        float sum;
        memcpy(&sum, (char *)sums + thing * sizeof sum, sizeof sum);
        const uint32_t weight = (uint32_t)(int32_t)(sum * scale);
        memcpy((char *)sums + thing * sizeof weight, &weight, sizeof weight);
        total += weight;
    }
    return total;
}

LOOP uint64_t weight_of_yes(const uint32_t *weights, const belief *beliefs, size_t count)
{
    uint64_t total = 0;
    for (size_t thing = 0; thing < count; thing++)
        total += weights[thing] & (0U - belief_says_yes(beliefs[thing]));
    return total;
}

LOOP bool is_picked(const lottery *drawing, size_t thing)
{
    const uint16_t lot = (uint16_t)(drawing->lots[thing] + drawing->salt);
    return (float)(int32_t)drawing->weights[thing] > drawing->per_lot * ((float)lot + 0.5F);
}

/* Most strips of a large deck hold no candidate, and the test of a whole strip vectorizes. */
LOOP size_t pick(uint32_t *out, size_t most, const lottery *drawing, size_t count)
{
    enum { STRIP = 32 };
    size_t picked = 0;
    for (size_t first = 0; first < count && picked < most; first += STRIP) {
        const size_t length = MIN(count - first, STRIP);
        uint8_t marks[STRIP], any = 0;
        for (size_t i = 0; i < length; i++) {
            marks[i] = is_picked(drawing, first + i);
            any |= marks[i];
        }
        for (size_t i = 0; any && i < length; i++) {
            out[picked] = (uint32_t)(first + i);
            picked += marks[i];
        }
    }
    return picked;
}

LOOP agreement agree(const belief *premise, bool is_yes, const belief *asking, size_t count)
{
    enum { STRIP = 8192 }; /* so that narrow sums will do */
    agreement found = {0};
    for (size_t first = 0; first < count; first += STRIP) {
        uint16_t fitting = 0, fitting_quarters = 0, all_quarters = 0;
        for (size_t thing = first, end = MIN(first + STRIP, count); thing < end; thing++) {
            const uint8_t fits = belief_leans(premise[thing], is_yes),
                          quarters = belief_quarters(asking[thing]);
            fitting += fits;
            fitting_quarters += (uint8_t)(quarters & -fits);
            all_quarters += quarters;
        }
        found.fitting += fitting;
        found.fitting_quarters += fitting_quarters;
        found.all_quarters += all_quarters;
    }
    return found;
}

LOOP bool is_unanimous(const belief *premise, bool is_yes, const belief *asking, size_t count)
{
    enum { STRIP = 512 };
    uint8_t any_not_yes = 0, any_not_no = 0;
    for (size_t first = 0; first < count && !(any_not_yes && any_not_no); first += STRIP) {
        for (size_t thing = first, end = MIN(first + STRIP, count); thing < end; thing++) {
            const uint8_t counts = !belief_leans(premise[thing], !is_yes);
            any_not_yes |= counts & (uint8_t)!belief_leans(asking[thing], true);
            any_not_no |= counts & (uint8_t)!belief_leans(asking[thing], false);
        }
    }
    return any_not_yes != any_not_no;
}

#endif
