#include "support.h"

#include "guess/guesser.h"

static const kernels *vector_kernels(void)
{
    const kernels *fast = kernels_for_processor();
    if (fast == &PORTABLE_KERNELS)
        skip();
    return fast;
}

static void fill(void *bytes, size_t size, size_t bound, rng *generator)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)rng_below(generator, bound);
}

static void dot_products_agree_up_to_the_longest_row(void **state)
{
    (void)state;
    enum { LONGEST = HUNCH_MAX_QUESTIONS };
    const kernels *fast = vector_kernels();
    static uint8_t a[LONGEST + 1], b[LONGEST];
    rng generator = {1};
    fill(a, sizeof a, DOT_MOST + 1, &generator);
    fill(b, sizeof b, DOT_MOST + 1, &generator);
    for (size_t length = 0; length <= LONGEST; length = 2 * length + DOT_STEP)
        assert_int_equal(fast->dot(a + 1, b, length), PORTABLE_KERNELS.dot(a + 1, b, length));
    memset(a, DOT_MOST, sizeof a);
    assert_int_equal(fast->dot(a, a, LONGEST), LONGEST * DOT_MOST * DOT_MOST);
}

static void block_sums_agree_up_to_the_heaviest_draws(void **state)
{
    (void)state;
    const kernels *fast = vector_kernels();
    rng generator = {2};
    for (size_t trial = 0; trial < 300; trial++) {
        sketch_row rows[40];
        palette values;
        draw draws[DRAWS_MOST_TIMES];
        fill(rows, sizeof rows, 256, &generator);
        fill(&values, sizeof values, SHADE_UNIT + 1, &generator);
        if (trial % 10 == 0)
            memset(&values, SHADE_UNIT, sizeof values);
        size_t count = 0;
        for (size_t left = DRAWS_MOST_TIMES - trial % 7; left > 0; left -= draws[count++].times) {
            const size_t most = 1 + trial % DRAW_MOST_TIMES;
            const size_t times = trial % 2 ? most : 1 + rng_below(&generator, most);
            draws[count] =
                (draw){(uint32_t)rng_below(&generator, COUNT_OF(rows)), (uint32_t)MIN(times, left)};
        }
        block_sums vector, scalar;
        fast->sum_block(&vector, rows, rows, draws, count, &values);
        PORTABLE_KERNELS.sum_block(&scalar, rows, rows, draws, count, &values);
        assert_memory_equal(&vector, &scalar, sizeof vector);
    }
}

static void assert_rows_are_shaded(const kernels *fast)
{
    static belief beliefs[SKETCH_WIDTH][SKETCH_STRIP];
    static sketch_row rows[SKETCH_STRIP + 1], expected[SKETCH_STRIP + 1];
    const size_t counts[] = {0, 1, 31, 32, 33, 100, SKETCH_STRIP - 1, SKETCH_STRIP};
    const belief *columns[SKETCH_WIDTH];
    uint8_t shade[BELIEFS];
    rng generator = {3};
    fill(beliefs, sizeof beliefs, BELIEFS, &generator);
    for (size_t width = 1; width <= SKETCH_WIDTH; width++) {
        columns[width - 1] = beliefs[width - 1];
        fill(shade, sizeof shade, SHADES, &generator);
        for (size_t each = 0; each < sizeof counts / sizeof *counts; each++) {
            memset(rows, 0xAA, sizeof rows);
            memset(expected, 0xAA, sizeof expected);
            memset(expected, 0, counts[each] * sizeof *expected);
            for (size_t thing = 0; thing < counts[each]; thing++)
                for (size_t i = 0; i < width; i++)
                    expected[thing].shades[i % sizeof(sketch_row)] |=
                        (uint8_t)(shade[beliefs[i][thing]] << 4 * (i / sizeof(sketch_row)));
            fast->shade_rows(rows, counts[each], columns, width, shade);
            assert_memory_equal(rows, expected, sizeof rows);
        }
    }
}

static void rows_hold_each_beliefs_shade_at_every_width(void **state)
{
    (void)state;
    assert_rows_are_shaded(&PORTABLE_KERNELS);
    assert_rows_are_shaded(kernels_for_processor());
}

enum { MOST_THINGS = 700 };

/* Everything that the kernels over things write, for one set of inputs. */
typedef struct outcome {
    by_style likelihoods[MOST_THINGS];
    float sums[3][MOST_THINGS], deviations[MOST_THINGS], top;
    uint32_t weights[MOST_THINGS], picked[MOST_THINGS + 1 + PICKING_SLACK];
    uint8_t levels[MOST_THINGS];
    uint64_t totals[3];
    agreement agreed[2];
    bool is_unanimous[2];
} outcome;

static float random_float(rng *generator)
{
    return (float)(1 + rng_below(generator, 9999)) / 10000;
}

static void run_kernels(outcome *out, const kernels *fast, size_t count)
{
    rng generator = {count};
    float priors[MOST_THINGS];
    belief beliefs[MOST_THINGS], others[MOST_THINGS];
    uint16_t lots[MOST_THINGS];
    by_style factors[BELIEFS];
    fill(beliefs, sizeof beliefs, BELIEFS, &generator);
    fill(others, sizeof others, count % 2 ? BELIEFS : 2 * LEVELS, &generator);
    fill(lots, sizeof lots, 256, &generator);
    for (size_t thing = 0; thing < count; thing++)
        priors[thing] = random_float(&generator);
    for (size_t i = 0; i < (size_t)BELIEFS * STYLES; i++)
        factors[i / STYLES].of[i % STYLES] = random_float(&generator);

    memset(out, 0, sizeof *out);
    fast->start(out->likelihoods, out->sums[0], priors, count, factors[0]);
    fast->multiply(out->likelihoods, out->sums[1], beliefs, count, factors);
    fast->rescale(out->likelihoods, out->sums[2], count, 0.125F, 0.1F);
    out->top = fast->largest(out->sums[2], count);
    memcpy(out->weights, out->sums[2], sizeof out->weights);
    out->totals[0] = fast->weigh(out->weights, count, 0x1p30F);
    out->totals[1] = fast->weight_of_yes(out->weights, beliefs, count);
    const lottery drawing = {out->weights, lots, (uint16_t)count, (float)(5000 << count % 6)};
    const size_t picked = fast->pick(out->picked, MOST_THINGS + 1, &drawing, count);
    memset(out->picked + picked, 0, sizeof out->picked - picked * sizeof *out->picked);
    out->totals[2] = picked;
    fast->find_levels(out->levels, priors, count, -9, 17);
    for (unsigned side = 0; side < 2; side++) {
        fast->add_grades(out->deviations, beliefs, count, 4 * side, 3.3F, 0.07F);
        out->agreed[side] = fast->agree(beliefs, side, others, count);
        out->is_unanimous[side] = fast->is_unanimous(beliefs, side, others, count);
    }
}

static void loops_over_things_agree_at_every_length(void **state)
{
    (void)state;
    const kernels *fast = vector_kernels();
    static outcome vector, scalar;
    for (size_t count = 0; count <= MOST_THINGS; count += 1 + count / 70) {
        run_kernels(&vector, fast, count);
        run_kernels(&scalar, &PORTABLE_KERNELS, count);
        assert_memory_equal(&vector, &scalar, sizeof vector);
    }
}

static void the_quick_tests_of_a_belief_match_its_answer(void **state)
{
    (void)state;
    for (unsigned each = 0; each < BELIEFS; each++) {
        const belief held = (belief)each;
        const hunch_answer answer = belief_answer(held);
        const hunch_answer of_base = belief_stance(held) <= STANCE_YES ? answer : HUNCH_UNKNOWN;
        assert_int_equal(belief_says_yes(held), answer > HUNCH_UNKNOWN);
        assert_int_equal(belief_leans(held, true), of_base > HUNCH_UNKNOWN);
        assert_int_equal(belief_leans(held, false), of_base < HUNCH_UNKNOWN);
        assert_int_equal(belief_quarters(held), of_base);
    }
}

static uint64_t signature_of_games(const hunch_guesser *guesser)
{
    size_t prompts[20][20];
    for (size_t game = 0; game < 20; game++) {
        hunch_round *round;
        assert_ok(hunch_round_new(&round, guesser, 20, game, &problem));
        for (size_t *index = prompts[game]; index < prompts[game] + 20; index++) {
            if (hunch_round_next(round, index) == HUNCH_ASK)
                hunch_round_answer(round, *index, guesser_answer(guesser, 100 * game, *index));
            else
                hunch_round_reject(round, *index);
        }
        hunch_round_free(round);
    }
    return hash_bytes(prompts, sizeof prompts);
}

static void both_paths_play_the_same_games(void **state)
{
    (void)state;
    const kernels *fast = vector_kernels();
    hunch_deck *deck = random_deck(&(rng){3}, 2500, 70, 3);
    hunch_guesser *guesser;
    assert_ok(hunch_guesser_new(&guesser, deck, &problem));
    assert_ptr_equal(guesser->fast, fast);
    const uint64_t on_vectors = signature_of_games(guesser);
    guesser->fast = &PORTABLE_KERNELS;
    assert_int_equal(signature_of_games(guesser), on_vectors);
    hunch_guesser_free(guesser);
    hunch_deck_free(deck);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dot_products_agree_up_to_the_longest_row),
        cmocka_unit_test(block_sums_agree_up_to_the_heaviest_draws),
        cmocka_unit_test(rows_hold_each_beliefs_shade_at_every_width),
        cmocka_unit_test(loops_over_things_agree_at_every_length),
        cmocka_unit_test(the_quick_tests_of_a_belief_match_its_answer),
        cmocka_unit_test(both_paths_play_the_same_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
