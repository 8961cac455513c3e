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
        fast->sum_block(&vector, rows, draws, count, &values);
        PORTABLE_KERNELS.sum_block(&scalar, rows, draws, count, &values);
        assert_memory_equal(&vector, &scalar, sizeof vector);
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
        cmocka_unit_test(both_paths_play_the_same_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
