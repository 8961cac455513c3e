#include "guess/kernels.h"

#include "guess/loops_portable.h"

const kernels PORTABLE_KERNELS = {
    .name = "portable",
    .dot = dot,
    .add_grades = add_grades,
    .find_levels = find_levels,
    .start = start,
    .multiply = multiply,
    .rescale = rescale,
    .largest = largest,
    .weigh = weigh,
    .weight_of_yes = weight_of_yes,
    .pick = pick,
    .shade_rows = shade_rows,
    .sum_block = sum_block,
    .agree = agree,
    .is_unanimous = is_unanimous,
};

#ifdef __x86_64__
#include "guess/loops_avx2.h"

static const kernels AVX2_KERNELS = {
    .name = "AVX2",
    .dot = dot_avx2,
    .add_grades = add_grades_avx2,
    .find_levels = find_levels_avx2,
    .start = start_avx2,
    .multiply = multiply_avx2,
    .rescale = rescale_avx2,
    .largest = largest_avx2,
    .weigh = weigh_avx2,
    .weight_of_yes = weight_of_yes_avx2,
    .pick = pick_avx2,
    .shade_rows = shade_rows_avx2,
    .sum_block = sum_block_avx2,
    .agree = agree_avx2,
    .is_unanimous = is_unanimous_avx2,
};
#endif

#ifdef __wasm_simd128__
#include "guess/loops_wasm.h"

static const kernels WASM_KERNELS = {
    .name = "SIMD128",
    .dot = dot_wasm,
    .add_grades = add_grades,
    .find_levels = find_levels,
    .start = start,
    .multiply = multiply_wasm,
    .rescale = rescale_wasm,
    .largest = largest,
    .weigh = weigh_wasm,
    .weight_of_yes = weight_of_yes_wasm,
    .pick = pick_wasm,
    .shade_rows = shade_rows_wasm,
    .sum_block = sum_block_wasm,
    .agree = agree,
    .is_unanimous = is_unanimous,
};
#endif

const kernels *kernels_for_processor(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("popcnt"))
        return &AVX2_KERNELS;
#elif defined __wasm_simd128__
    return &WASM_KERNELS;
#endif
    return &PORTABLE_KERNELS;
}
