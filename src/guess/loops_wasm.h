/* The kernels for WebAssembly's 128-bit vectors, for kernels.c alone. The portable ones finish what
 * is left after the last whole vector, and serve wherever the compiler vectorizes them well. */
#ifndef GUESS_LOOPS_WASM_H
#define GUESS_LOOPS_WASM_H

#include "guess/loops_portable.h"

#include <wasm_simd128.h>

enum { LANES = 4, BYTES = sizeof(v128_t) };

LOOP v128_t load(const void *bytes)
{
    return wasm_v128_load(bytes);
}

static uint32_t dot_wasm(const uint8_t *a, const uint8_t *b, size_t length)
{
    v128_t sums = wasm_i32x4_splat(0);
    for (size_t i = 0; i < length; i += BYTES) {
        const v128_t front =
            wasm_i32x4_dot_i16x8(wasm_u16x8_load8x8(a + i), wasm_u16x8_load8x8(b + i));
        const v128_t back =
            wasm_i32x4_dot_i16x8(wasm_u16x8_load8x8(a + i + 8), wasm_u16x8_load8x8(b + i + 8));
        sums = wasm_i32x4_add(sums, wasm_i32x4_add(front, back));
    }
    uint32_t each[LANES];
    wasm_v128_store(each, sums);
    return each[0] + each[1] + each[2] + each[3];
}

/* A swizzle looks up only 16 entries, so the 256 shades are folded into 8 slices, in which a byte
 * holds the shades of two beliefs that are 128 apart. */
enum { SLICES = BELIEFS / 2 / BYTES };

LOOP void fold_shades(v128_t *slices, const uint8_t *shade)
{
    for (size_t i = 0; i < SLICES; i++)
        slices[i] = wasm_v128_or(load(shade + i * BYTES),
                                 wasm_i16x8_shl(load(shade + (SLICES + i) * BYTES), 4));
}

/* An index outside a slice gives zero, so each belief finds its byte in just one. */
LOOP v128_t shades_of(v128_t held, const v128_t *slices)
{
    v128_t index = wasm_v128_and(held, wasm_i8x16_splat(BELIEFS / 2 - 1));
    v128_t both = wasm_i8x16_splat(0);
#pragma GCC unroll 8
    for (size_t i = 0; i < SLICES; i++) {
        both = wasm_v128_or(both, wasm_i8x16_swizzle(slices[i], index));
        index = wasm_i8x16_sub(index, wasm_i8x16_splat(BYTES));
    }
    const v128_t is_high = wasm_i8x16_lt(held, wasm_i8x16_splat(0));
    return wasm_v128_and(wasm_v128_bitselect(wasm_u16x8_shr(both, 4), both, is_high),
                         wasm_i8x16_splat(SHADES - 1));
}

/* Turns 16 lines of 16 things into 16 bytes of each thing's row, from `place` on, by interleaving
 * the lines four times. */
static void transpose_lines(sketch_row *rows, size_t place, const v128_t *lines)
{
    v128_t now[BYTES], next[BYTES];
#pragma GCC unroll 16
    for (size_t i = 0; i < BYTES; i++)
        now[i] = lines[i];
#pragma GCC unroll 4
    for (size_t pass = 0; pass < 4; pass++) {
#pragma GCC unroll 8
        for (size_t i = 0; i < BYTES / 2; i++) {
            const v128_t a = now[i], b = now[i + BYTES / 2];
            next[2 * i] =
                wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            next[2 * i + 1] = wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29,
                                                 14, 30, 15, 31);
        }
#pragma GCC unroll 16
        for (size_t i = 0; i < BYTES; i++)
            now[i] = next[i];
    }
#pragma GCC unroll 16
    for (size_t i = 0; i < BYTES; i++)
        wasm_v128_store(rows[i].shades + place, now[i]);
}

static void shade_rows_wasm(sketch_row *rows, size_t count, const belief *const *columns,
                            size_t width, const uint8_t *shade)
{
    const size_t steps = count / BYTES;
    v128_t slices[SLICES], lines[SKETCH_STRIP / BYTES][HALF];
    fold_shades(slices, shade);
    if (width < HALF)
        memset(lines, 0, sizeof lines);
    for (size_t i = 0; i < width; i++) {
        for (size_t step = 0; step < steps; step++) {
            const v128_t shades = shades_of(load(columns[i] + step * BYTES), slices);
            v128_t *line = &lines[step][i % HALF];
            *line = i < HALF ? shades : wasm_v128_or(*line, wasm_i16x8_shl(shades, 4));
        }
    }
    for (size_t step = 0; step < steps; step++)
        for (size_t place = 0; place < HALF; place += BYTES)
            transpose_lines(rows + step * BYTES, place, lines[step] + place);

    const belief *rest[SKETCH_WIDTH];
    for (size_t i = 0; i < width; i++)
        rest[i] = columns[i] + steps * BYTES;
    shade_rows(rows + steps * BYTES, count % BYTES, rest, width, shade);
}

/* The weighted sums of 16 bytes. Widening each would be slow, so they are summed in pairs, as 8
 * words. The odd ones are also summed alone, and taken out of the pairs at the end. */
typedef struct byte_sums {
    v128_t pairs, odd;
} byte_sums;

LOOP void add_bytes(byte_sums *sums, v128_t bytes, v128_t times)
{
    sums->pairs = wasm_i16x8_add(sums->pairs, wasm_i16x8_mul(bytes, times));
    sums->odd = wasm_i16x8_add(sums->odd, wasm_i16x8_mul(wasm_u16x8_shr(bytes, 8), times));
}

LOOP void store_sums(uint16_t *out, byte_sums sums)
{
    const v128_t even = wasm_i16x8_sub(sums.pairs, wasm_i16x8_shl(sums.odd, 8));
    wasm_v128_store(out, wasm_i16x8_shuffle(even, sums.odd, 0, 8, 1, 9, 2, 10, 3, 11));
    wasm_v128_store(out + 8, wasm_i16x8_shuffle(even, sums.odd, 4, 12, 5, 13, 6, 14, 7, 15));
}

/* The palette's values for half a row: the yeses and doubts of its low shades, and of its high. */
enum { LOW_YES, LOW_DOUBT, HIGH_YES, HIGH_DOUBT, PARTS };

LOOP void look_up(v128_t out[PARTS], v128_t both, v128_t yes_of, v128_t doubt_of)
{
    const v128_t low_bits = wasm_i8x16_splat(SHADES - 1);
    const v128_t low = wasm_v128_and(both, low_bits);
    const v128_t high = wasm_v128_and(wasm_u16x8_shr(both, 4), low_bits);
    out[LOW_YES] = wasm_i8x16_swizzle(yes_of, low);
    out[LOW_DOUBT] = wasm_i8x16_swizzle(doubt_of, low);
    out[HIGH_YES] = wasm_i8x16_swizzle(yes_of, high);
    out[HIGH_DOUBT] = wasm_i8x16_swizzle(doubt_of, high);
}

/* Half a row at a time, so that the sums stay in registers. Two values fit a byte, so two rows that
 * were drawn equally often are added before they are weighed. */
static void sum_block_wasm(block_sums *out, const sketch_row *rows, const sketch_row *next,
                           const draw *draws, size_t count, const palette *values)
{
    (void)next;
    const v128_t yes_of = load(values->yes), doubt_of = load(values->doubt);
    for (size_t place = 0; place < HALF; place += BYTES) {
        byte_sums sums[PARTS] = {0};
        for (const draw *drawn = draws, *end = draws + count; drawn < end; drawn++) {
            v128_t parts[PARTS], more[PARTS];
            look_up(parts, load(rows[drawn->thing].shades + place), yes_of, doubt_of);
            if (drawn + 1 < end && drawn[1].times == drawn->times) {
                drawn++;
                look_up(more, load(rows[drawn->thing].shades + place), yes_of, doubt_of);
                for (size_t part = 0; part < PARTS; part++)
                    parts[part] = wasm_i8x16_add(parts[part], more[part]);
            }
            for (size_t part = 0; part < PARTS; part++)
                add_bytes(&sums[part], parts[part], wasm_i16x8_splat((int16_t)drawn->times));
        }
        store_sums(out->yes + place, sums[LOW_YES]);
        store_sums(out->doubt + place, sums[LOW_DOUBT]);
        store_sums(out->yes + HALF + place, sums[HIGH_YES]);
        store_sums(out->doubt + HALF + place, sums[HIGH_DOUBT]);
    }
}

/* First the sums of neighbours in `a`, and then those in `b`. */
LOOP v128_t add_neighbours(v128_t a, v128_t b)
{
    return wasm_f32x4_add(wasm_i32x4_shuffle(a, b, 0, 2, 4, 6),
                          wasm_i32x4_shuffle(a, b, 1, 3, 5, 7));
}

/* Stores four things and their sums. */
LOOP void store_with_sums(by_style *likelihoods, float *sums, const v128_t things[LANES])
{
    for (size_t i = 0; i < LANES; i++)
        wasm_v128_store(likelihoods + i, things[i]);
    wasm_v128_store(sums, add_neighbours(add_neighbours(things[0], things[1]),
                                         add_neighbours(things[2], things[3])));
}

static void multiply_wasm(by_style *likelihoods, float *sums, const belief *beliefs, size_t count,
                          const by_style *factors)
{
    size_t first = 0;
    for (; first + LANES <= count; first += LANES) {
        v128_t things[LANES];
        for (size_t i = 0; i < LANES; i++)
            things[i] =
                wasm_f32x4_mul(load(likelihoods + first + i), load(factors + beliefs[first + i]));
        store_with_sums(likelihoods + first, sums + first, things);
    }
    multiply(likelihoods + first, sums + first, beliefs + first, count - first, factors);
}

static void rescale_wasm(by_style *likelihoods, float *sums, size_t count, float scale, float floor)
{
    size_t first = 0;
    for (; first + LANES <= count; first += LANES) {
        v128_t things[LANES];
        for (size_t i = 0; i < LANES; i++)
            things[i] = wasm_f32x4_add(
                wasm_f32x4_mul(load(likelihoods + first + i), wasm_f32x4_splat(scale)),
                wasm_f32x4_splat(floor));
        store_with_sums(likelihoods + first, sums + first, things);
    }
    rescale(likelihoods + first, sums + first, count - first, scale, floor);
}

/* Four weights fit 32 bits, so the loops below widen their sums once for every four vectors. */
enum { RUN = 4 * LANES };

LOOP v128_t add_widely(v128_t totals, v128_t run)
{
    return wasm_i64x2_add(totals, wasm_i64x2_add(wasm_u64x2_extend_low_u32x4(run),
                                                 wasm_u64x2_extend_high_u32x4(run)));
}

LOOP uint64_t total_of(v128_t totals)
{
    return wasm_u64x2_extract_lane(totals, 0) + wasm_u64x2_extract_lane(totals, 1);
}

static uint64_t weigh_wasm(void *sums, size_t count, float scale)
{
    v128_t totals = wasm_i64x2_splat(0);
    size_t first = 0;
    for (; first + RUN <= count; first += RUN) {
        v128_t run = wasm_i32x4_splat(0);
        for (size_t i = 0; i < RUN; i += LANES) {
            float *place = (float *)sums + first + i;
            const v128_t weights =
                wasm_i32x4_trunc_sat_f32x4(wasm_f32x4_mul(load(place), wasm_f32x4_splat(scale)));
            wasm_v128_store(place, weights);
            run = wasm_i32x4_add(run, weights);
        }
        totals = add_widely(totals, run);
    }
    return total_of(totals) + weigh((float *)sums + first, count - first, scale);
}

static uint64_t weight_of_yes_wasm(const uint32_t *weights, const belief *beliefs, size_t count)
{
    int8_t by_stance[BYTES] = {0};
    for (stance each = STANCE_NO; each < STANCES; each++)
        by_stance[each] = belief_says_yes(belief_of(each, 0)) ? -1 : 0;
    const v128_t masks = load(by_stance);
    v128_t totals = wasm_i64x2_splat(0);
    size_t first = 0;
    for (; first + RUN <= count; first += RUN) {
        const v128_t is_yes = wasm_i8x16_swizzle(masks, wasm_u8x16_shr(load(beliefs + first), 5));
        const v128_t front = wasm_i16x8_extend_low_i8x16(is_yes);
        const v128_t back = wasm_i16x8_extend_high_i8x16(is_yes);
        const v128_t wide[] = {
            wasm_i32x4_extend_low_i16x8(front), wasm_i32x4_extend_high_i16x8(front),
            wasm_i32x4_extend_low_i16x8(back), wasm_i32x4_extend_high_i16x8(back)};
        v128_t run = wasm_i32x4_splat(0);
        for (size_t i = 0; i < COUNT_OF(wide); i++)
            run = wasm_i32x4_add(run, wasm_v128_and(wide[i], load(weights + first + i * LANES)));
        totals = add_widely(totals, run);
    }
    return total_of(totals) + weight_of_yes(weights + first, beliefs + first, count - first);
}

/* A bit for each of 64 things, set if it is picked. */
LOOP uint64_t mark_picked(const lottery *drawing, size_t first)
{
    uint64_t marks = 0;
#pragma GCC unroll 16
    for (size_t i = 0; i < 64; i += LANES) {
        /* The upper half of each lane stays zero, so the sum wraps as a lot does. */
        const v128_t lots = wasm_i16x8_add(wasm_u32x4_load16x4(drawing->lots + first + i),
                                           wasm_i32x4_splat(drawing->salt));
        const v128_t middles =
            wasm_f32x4_add(wasm_f32x4_convert_i32x4(lots), wasm_f32x4_splat(0.5F));
        const v128_t is_above =
            wasm_f32x4_gt(wasm_f32x4_convert_i32x4(load(drawing->weights + first + i)),
                          wasm_f32x4_mul(wasm_f32x4_splat(drawing->per_lot), middles));
        marks |= (uint64_t)wasm_i32x4_bitmask(is_above) << i;
    }
    return marks;
}

static size_t pick_wasm(uint32_t *restrict out, size_t most, const lottery *drawing, size_t count)
{
    size_t picked = 0, first = 0;
    for (; first + 64 <= count && picked < most; first += 64)
        for (uint64_t marks = mark_picked(drawing, first); marks; marks &= marks - 1)
            out[picked++] = (uint32_t)first + (uint32_t)__builtin_ctzll(marks);
    for (; first < count && picked < most; first++) {
        out[picked] = (uint32_t)first;
        picked += is_picked(drawing, first);
    }
    return picked;
}

#endif
