/* The kernels for AVX2, for kernels.c alone. The portable ones finish what is left after the last
 * whole vector. */
#ifndef GUESS_LOOPS_AVX2_H
#define GUESS_LOOPS_AVX2_H

#include "guess/loops_portable.h"

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,popcnt")))

enum { LANES = 8 };

AVX2 static inline __m256i load(const void *bytes)
{
    return _mm256_loadu_si256((const __m256i *)bytes);
}

AVX2 static inline uint32_t dot_avx2(const uint8_t *a, const uint8_t *b, size_t length)
{
    __m256i sums = _mm256_setzero_si256();
    for (size_t i = 0; i < length; i += DOT_STEP) {
        const __m256i pairs = _mm256_maddubs_epi16(load(a + i), load(b + i));
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
    }
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
    return (uint32_t)_mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_epi64(sum, 32)));
}

/* A shuffle looks up only 16 entries, so the 256 shades are folded: a byte holds the shades of two
 * beliefs that are 128 apart, and each slice of 16 bytes says how it differs from the one before.
 */
enum { SLICE = 16, SLICES = BELIEFS / 2 / SLICE };

AVX2 static inline void fold_shades(__m256i *slices, const uint8_t *shade)
{
    __m128i before = _mm_setzero_si128();
    for (size_t i = 0; i < SLICES; i++) {
        const __m128i *low = (const __m128i *)shade + i, *high = low + SLICES;
        const __m128i both =
            _mm_or_si128(_mm_loadu_si128(low), _mm_slli_epi16(_mm_loadu_si128(high), 4));
        slices[i] = _mm256_broadcastsi128_si256(_mm_xor_si128(both, before));
        before = both;
    }
}

/* A negative index gives zero, so each belief gathers the differences up to its own slice. */
AVX2 static inline __m256i shades_of(__m256i held, const __m256i *slices)
{
    __m256i index = _mm256_and_si256(held, _mm256_set1_epi8(BELIEFS / 2 - 1));
    __m256i both = _mm256_setzero_si256();
#pragma GCC unroll 8
    for (size_t i = 0; i < SLICES; i++) {
        both = _mm256_xor_si256(both, _mm256_shuffle_epi8(slices[i], index));
        index = _mm256_sub_epi8(index, _mm256_set1_epi8(SLICE));
    }
    return _mm256_and_si256(_mm256_blendv_epi8(both, _mm256_srli_epi16(both, 4), held),
                            _mm256_set1_epi8(SHADES - 1));
}

/* Turns 16 lines of 32 things into 16 bytes of each thing's row, from `place` on. Interleaving the
 * lines four times transposes each half of the registers. */
AVX2 static inline void transpose_lines(sketch_row *rows, size_t place, const __m256i *lines)
{
    __m256i now[SLICE], next[SLICE];
    memcpy(now, lines, sizeof now);
#pragma GCC unroll 4
    for (size_t pass = 0; pass < 4; pass++) {
#pragma GCC unroll 8
        for (size_t i = 0; i < SLICE / 2; i++) {
            next[2 * i] = _mm256_unpacklo_epi8(now[i], now[i + SLICE / 2]);
            next[2 * i + 1] = _mm256_unpackhi_epi8(now[i], now[i + SLICE / 2]);
        }
#pragma GCC unroll 16
        for (size_t i = 0; i < SLICE; i++)
            now[i] = next[i];
    }
#pragma GCC unroll 16
    for (size_t i = 0; i < SLICE; i++)
        _mm256_storeu2_m128i((__m128i *)(rows[i + SLICE].shades + place),
                             (__m128i *)(rows[i].shades + place), now[i]);
}

AVX2 static inline void shade_rows_avx2(sketch_row *rows, size_t count,
                                        const belief *const *columns, size_t width,
                                        const uint8_t *shade)
{
    enum { STEP = sizeof(__m256i) };
    const size_t steps = count / STEP;
    __m256i slices[SLICES], lines[SKETCH_STRIP / STEP][HALF];
    fold_shades(slices, shade);
    if (width < HALF)
        memset(lines, 0, sizeof lines);
    for (size_t i = 0; i < width; i++) {
        for (size_t step = 0; step < steps; step++) {
            const __m256i shades = shades_of(load(columns[i] + step * STEP), slices);
            __m256i *line = &lines[step][i % HALF];
            *line = i < HALF ? shades : _mm256_or_si256(*line, _mm256_slli_epi16(shades, 4));
        }
    }
    for (size_t step = 0; step < steps; step++)
        for (size_t place = 0; place < HALF; place += SLICE)
            transpose_lines(rows + step * STEP, place, lines[step] + place);

    const belief *rest[SKETCH_WIDTH];
    for (size_t i = 0; i < width; i++)
        rest[i] = columns[i] + steps * STEP;
    shade_rows(rows + steps * STEP, count % STEP, rest, width, shade);
}

/* Interleaving works within each half of a register, so `front` has questions 0-7 and 16-23, and
 * `back` has 8-15 and 24-31. */
AVX2 static inline void store_in_order(uint16_t *out, __m256i front, __m256i back)
{
    _mm256_storeu_si256((__m256i *)out, _mm256_permute2x128_si256(front, back, 0x20));
    _mm256_storeu_si256((__m256i *)out + 1, _mm256_permute2x128_si256(front, back, 0x31));
}

/* Takes two rows at a time with their bytes interleaved, so that a shuffle looks up 32 shades and
 * one multiply-add weighs and sums them in pairs. */
AVX2 static inline void sum_block_avx2(block_sums *out, const sketch_row *rows,
                                       const sketch_row *next, const draw *draws, size_t count,
                                       const palette *values)
{
    const __m256i yes_of =
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)values->yes));
    const __m256i doubt_of =
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)values->doubt));
    const __m256i low_bits = _mm256_set1_epi8(SHADES - 1);
    __m256i yes[4] = {0}, doubt[4] = {0};
    for (size_t i = 0; i < count; i += 2) {
        const draw first = draws[i], second = i + 1 < count ? draws[i + 1] : (draw){first.thing, 0};
        __builtin_prefetch(next + first.thing);
        __builtin_prefetch(next + second.thing);
        const __m256i times = _mm256_set1_epi16((int16_t)(first.times | second.times << 8));
        const __m256i a = load(rows[first.thing].shades), b = load(rows[second.thing].shades);
        const __m256i front = _mm256_unpacklo_epi8(a, b), back = _mm256_unpackhi_epi8(a, b);
        const __m256i parts[4] = {front, back, _mm256_srli_epi16(front, 4),
                                  _mm256_srli_epi16(back, 4)};
#pragma GCC unroll 4
        for (size_t part = 0; part < 4; part++) {
            const __m256i shades = _mm256_and_si256(parts[part], low_bits);
            yes[part] = _mm256_add_epi16(
                yes[part], _mm256_maddubs_epi16(times, _mm256_shuffle_epi8(yes_of, shades)));
            doubt[part] = _mm256_add_epi16(
                doubt[part], _mm256_maddubs_epi16(times, _mm256_shuffle_epi8(doubt_of, shades)));
        }
    }
    store_in_order(out->yes, yes[0], yes[1]);
    store_in_order(out->yes + HALF, yes[2], yes[3]);
    store_in_order(out->doubt, doubt[0], doubt[1]);
    store_in_order(out->doubt + HALF, doubt[2], doubt[3]);
}

AVX2 static inline void add_grades_avx2(float *out, const uint8_t *grades, size_t count,
                                        unsigned shift, float centre, float weight)
{
    const __m256i low_bits = _mm256_set1_epi32(15), unknown = _mm256_set1_epi32(GRADE_UNKNOWN);
    const __m256i shifts = _mm256_set1_epi32((int)shift);
    size_t i = 0;
    for (; i + LANES <= count; i += LANES) {
        const __m256i bytes = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)(grades + i)));
        const __m256i grade = _mm256_and_si256(_mm256_srlv_epi32(bytes, shifts), low_bits);
        const __m256 term =
            _mm256_mul_ps(_mm256_sub_ps(_mm256_cvtepi32_ps(grade), _mm256_set1_ps(centre)),
                          _mm256_set1_ps(weight));
        const __m256 is_unknown = _mm256_castsi256_ps(_mm256_cmpeq_epi32(grade, unknown));
        _mm256_storeu_ps(
            out + i, _mm256_add_ps(_mm256_loadu_ps(out + i), _mm256_andnot_ps(is_unknown, term)));
    }
    add_grades(out + i, grades + i, count - i, shift, centre, weight);
}

AVX2 static inline void find_levels_avx2(uint8_t *out, const float *log_odds, size_t count,
                                         float shift, float slope)
{
    size_t i = 0;
    for (; i + LANES <= count; i += LANES) {
        const __m256 moved =
            _mm256_add_ps(_mm256_set1_ps(shift),
                          _mm256_mul_ps(_mm256_set1_ps(slope), _mm256_loadu_ps(log_odds + i)));
        const __m256 steps = _mm256_div_ps(_mm256_sub_ps(moved, _mm256_set1_ps(LOWEST_LOG_ODDS)),
                                           _mm256_set1_ps(LEVEL_STEP));
        const __m256 raised =
            _mm256_max_ps(_mm256_add_ps(steps, _mm256_set1_ps(0.5F)), _mm256_setzero_ps());
        const __m256i levels =
            _mm256_cvttps_epi32(_mm256_min_ps(raised, _mm256_set1_ps(LEVELS - 1)));
        const __m128i words =
            _mm_packs_epi32(_mm256_castsi256_si128(levels), _mm256_extracti128_si256(levels, 1));
        _mm_storel_epi64((__m128i *)(out + i), _mm_packus_epi16(words, words));
    }
    find_levels(out + i, log_odds + i, count - i, shift, slope);
}

/* Adds neighbours within each half of a register: first those of `a`, and then those of `b`. */
AVX2 static inline __m256 add_neighbours(__m256 a, __m256 b)
{
    return _mm256_add_ps(_mm256_shuffle_ps(a, b, 0x88), _mm256_shuffle_ps(a, b, 0xDD));
}

/* Stores eight things, which come two to a register, and their sums. */
AVX2 static inline void store_with_sums(by_style *likelihoods, float *sums, const __m256 pairs[4])
{
#pragma GCC unroll 4
    for (size_t pair = 0; pair < 4; pair++)
        _mm256_storeu_ps((float *)(likelihoods + 2 * pair), pairs[pair]);
    const __m256 mixed =
        add_neighbours(add_neighbours(pairs[0], pairs[1]), add_neighbours(pairs[2], pairs[3]));
    _mm256_storeu_ps(sums,
                     _mm256_permutevar8x32_ps(mixed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
}

AVX2 static inline __m256 load_pair(const by_style *likelihoods)
{
    return _mm256_loadu_ps((const float *)likelihoods);
}

AVX2 static inline void start_avx2(by_style *likelihoods, float *sums, const float *priors,
                                   size_t count, by_style styles)
{
    const __m256 twice = _mm256_loadu2_m128(styles.of, styles.of);
    size_t first = 0;
    for (; first + LANES <= count; first += LANES) {
        __m256 pairs[4];
#pragma GCC unroll 4
        for (size_t pair = 0; pair < 4; pair++) {
            const float *two = priors + first + 2 * pair;
            pairs[pair] = _mm256_mul_ps(
                _mm256_blend_ps(_mm256_set1_ps(two[0]), _mm256_set1_ps(two[1]), 0xF0), twice);
        }
        store_with_sums(likelihoods + first, sums + first, pairs);
    }
    start(likelihoods + first, sums + first, priors + first, count - first, styles);
}

AVX2 static inline void multiply_avx2(by_style *likelihoods, float *sums, const belief *beliefs,
                                      size_t count, const by_style *factors)
{
    /* A round that has waited its turn is out of the cache. It is fetched so as not to stay there,
     * where it would push out the deck, which every round reads. */
    enum { AHEAD = 128 };
    size_t first = 0;
    for (; first + LANES <= count; first += LANES) {
        if (first + AHEAD + LANES <= count) {
            __builtin_prefetch(likelihoods + first + AHEAD, 0, 0);
            __builtin_prefetch(likelihoods + first + AHEAD + LANES / 2, 0, 0);
            __builtin_prefetch(sums + first + AHEAD);
        }
        __m256 pairs[4];
#pragma GCC unroll 4
        for (size_t pair = 0; pair < 4; pair++) {
            const size_t thing = first + 2 * pair;
            pairs[pair] = _mm256_mul_ps(
                load_pair(likelihoods + thing),
                _mm256_loadu2_m128(factors[beliefs[thing + 1]].of, factors[beliefs[thing]].of));
        }
        store_with_sums(likelihoods + first, sums + first, pairs);
    }
    multiply(likelihoods + first, sums + first, beliefs + first, count - first, factors);
}

AVX2 static inline void rescale_avx2(by_style *likelihoods, float *sums, size_t count, float scale,
                                     float floor)
{
    size_t first = 0;
    for (; first + LANES <= count; first += LANES) {
        __m256 pairs[4];
#pragma GCC unroll 4
        for (size_t pair = 0; pair < 4; pair++)
            pairs[pair] = _mm256_add_ps(
                _mm256_mul_ps(load_pair(likelihoods + first + 2 * pair), _mm256_set1_ps(scale)),
                _mm256_set1_ps(floor));
        store_with_sums(likelihoods + first, sums + first, pairs);
    }
    rescale(likelihoods + first, sums + first, count - first, scale, floor);
}

/* Four weights fit 32 bits, so the loops below widen their sums once for every four vectors. */
enum { RUN = 4 * LANES };

AVX2 static inline __m256i add_widely(__m256i totals, __m256i run)
{
    const __m256i low = _mm256_blend_epi32(run, _mm256_setzero_si256(), 0xAA);
    return _mm256_add_epi64(totals, _mm256_add_epi64(low, _mm256_srli_epi64(run, 32)));
}

AVX2 static inline uint64_t total_of(__m256i totals)
{
    uint64_t each[4];
    _mm256_storeu_si256((__m256i *)each, totals);
    return each[0] + each[1] + each[2] + each[3];
}

AVX2 static inline float largest_avx2(const float *sums, size_t count)
{
    __m256i most = _mm256_setzero_si256();
    size_t first = 0;
    for (; first + RUN <= count; first += RUN) {
        const float *run = sums + first;
        most = _mm256_max_epi32(
            most, _mm256_max_epi32(_mm256_max_epi32(load(run), load(run + LANES)),
                                   _mm256_max_epi32(load(run + 2 * LANES), load(run + 3 * LANES))));
    }
    float each[LANES + 1];
    _mm256_storeu_ps(each, _mm256_castsi256_ps(most));
    each[LANES] = largest(sums + first, count - first);
    return largest(each, COUNT_OF(each));
}

AVX2 static inline uint64_t weigh_avx2(void *sums, size_t count, float scale)
{
    __m256i totals = _mm256_setzero_si256();
    size_t first = 0;
    for (; first + RUN <= count; first += RUN) {
        __m256i run = _mm256_setzero_si256();
#pragma GCC unroll 4
        for (size_t i = 0; i < RUN; i += LANES) {
            float *place = (float *)sums + first + i;
            const __m256i weights =
                _mm256_cvttps_epi32(_mm256_mul_ps(_mm256_loadu_ps(place), _mm256_set1_ps(scale)));
            _mm256_storeu_si256((__m256i *)place, weights);
            run = _mm256_add_epi32(run, weights);
        }
        totals = add_widely(totals, run);
    }
    return total_of(totals) + weigh((float *)sums + first, count - first, scale);
}

AVX2 static inline uint64_t weight_of_yes_avx2(const uint32_t *weights, const belief *beliefs,
                                               size_t count)
{
    int32_t by_stance[STANCES];
    for (stance each = STANCE_NO; each < STANCES; each++)
        by_stance[each] = -(int32_t)belief_says_yes(belief_of(each, 0));
    const __m256i masks = load(by_stance);
    __m256i totals = _mm256_setzero_si256();
    size_t first = 0;
    for (; first + RUN <= count; first += RUN) {
        __m256i run = _mm256_setzero_si256();
#pragma GCC unroll 4
        for (size_t i = 0; i < RUN; i += LANES) {
            const __m256i held =
                _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)(beliefs + first + i)));
            const __m256i is_yes = _mm256_permutevar8x32_epi32(masks, _mm256_srli_epi32(held, 5));
            run = _mm256_add_epi32(run, _mm256_and_si256(is_yes, load(weights + first + i)));
        }
        totals = add_widely(totals, run);
    }
    return total_of(totals) + weight_of_yes(weights + first, beliefs + first, count - first);
}

/* A bit for each of 64 things, set if it is picked. */
AVX2 static inline uint64_t mark_picked(const lottery *drawing, size_t first)
{
    uint64_t marks = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < 64; i += LANES) {
        const __m128i lots =
            _mm_add_epi16(_mm_loadu_si128((const __m128i *)(drawing->lots + first + i)),
                          _mm_set1_epi16((int16_t)drawing->salt));
        const __m256 middles =
            _mm256_add_ps(_mm256_cvtepi32_ps(_mm256_cvtepu16_epi32(lots)), _mm256_set1_ps(0.5F));
        const __m256 is_above =
            _mm256_cmp_ps(_mm256_cvtepi32_ps(load(drawing->weights + first + i)),
                          _mm256_mul_ps(_mm256_set1_ps(drawing->per_lot), middles), _CMP_GT_OQ);
        marks |= (uint64_t)_mm256_movemask_ps(is_above) << i;
    }
    return marks;
}

AVX2 static inline size_t pick_avx2(uint32_t *restrict out, size_t most, const lottery *drawing,
                                    size_t count)
{
    size_t picked = 0, first = 0;
    for (; first + 64 <= count && picked < most; first += 64) {
        uint64_t marks = mark_picked(drawing, first);
        uint32_t *next = out + picked;
        picked += (size_t)_mm_popcnt_u64(marks);
        /* Writing a few too many is cheaper than a branch on each. */
        do {
#pragma GCC unroll 8
            for (size_t i = 0; i < LANES; i++, marks &= marks - 1)
                *next++ = (uint32_t)(first + _tzcnt_u64(marks));
        } while (marks);
    }
    for (; first < count && picked < most; first++) {
        out[picked] = (uint32_t)first;
        picked += is_picked(drawing, first);
    }
    return picked;
}

AVX2 static inline agreement agree_avx2(const belief *premise, bool is_yes, const belief *asking,
                                        size_t count)
{
    return agree(premise, is_yes, asking, count);
}

AVX2 static inline bool is_unanimous_avx2(const belief *premise, bool is_yes, const belief *asking,
                                          size_t count)
{
    return is_unanimous(premise, is_yes, asking, count);
}

#endif
