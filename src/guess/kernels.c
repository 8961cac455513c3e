#include "guess/kernels.h"

enum { HALF = SKETCH_WIDTH / 2 };

static uint32_t dot(const uint8_t *a, const uint8_t *b, size_t length)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < length; i++)
        sum += (uint32_t)(a[i] * b[i]);
    return sum;
}

static void sum_block(block_sums *out, const sketch_row *rows, const draw *draws, size_t count,
                      const palette *values)
{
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

const kernels PORTABLE_KERNELS = {"portable", dot, sum_block};

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

AVX2 static __m256i load(const uint8_t *bytes)
{
    return _mm256_loadu_si256((const __m256i *)bytes);
}

AVX2 static uint32_t dot_avx2(const uint8_t *a, const uint8_t *b, size_t length)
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

/* Interleaving works within each half of a register, so `front` has questions 0-7 and 16-23, and
 * `back` has 8-15 and 24-31. */
AVX2 static void store_in_order(uint16_t *out, __m256i front, __m256i back)
{
    _mm256_storeu_si256((__m256i *)out, _mm256_permute2x128_si256(front, back, 0x20));
    _mm256_storeu_si256((__m256i *)out + 1, _mm256_permute2x128_si256(front, back, 0x31));
}

/* Takes two rows at a time with their bytes interleaved, so that a shuffle looks up 32 shades and
 * one multiply-add weighs and sums them in pairs. */
AVX2 static void sum_block_avx2(block_sums *out, const sketch_row *rows, const draw *draws,
                                size_t count, const palette *values)
{
    const __m256i yes_of =
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)values->yes));
    const __m256i doubt_of =
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)values->doubt));
    const __m256i low_bits = _mm256_set1_epi8(SHADES - 1);
    __m256i yes[4] = {0}, doubt[4] = {0};
    for (size_t i = 0; i < count; i += 2) {
        const draw first = draws[i], second = i + 1 < count ? draws[i + 1] : (draw){first.thing, 0};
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

static const kernels AVX2_KERNELS = {"AVX2", dot_avx2, sum_block_avx2};
#endif

const kernels *kernels_for_processor(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return &AVX2_KERNELS;
#endif
    return &PORTABLE_KERNELS;
}
