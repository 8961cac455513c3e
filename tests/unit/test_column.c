#include "support.h"

#include "store/column.h"

static void a_column_comes_back_and_runs_are_short(void **state)
{
    (void)state;
    enum { THINGS = 500 };
    for (size_t one_in = 2; one_in < 1000; one_in *= 3) {
        hunch_deck *deck = random_deck(&(rng){one_in}, THINGS, 1, one_in);
        assert_ok(deck_set_cell(deck, 7, 0, (cell){0, 0}, &problem));
        assert_ok(deck_set_cell(deck, 8, 0, (cell){250, CELL_MAX_ANSWERS}, &problem));
        buffer blob = {0};
        cell read[THINGS];
        column_encode(&blob, deck->questions[0].cells, THINGS);
        assert_int_equal(column_decode(read, THINGS, (uint8_t *)blob.bytes, blob.size), THINGS);
        assert_memory_equal(read, deck->questions[0].cells, sizeof read);
        assert_true(blob.size < 50 + (size_t)THINGS * 10 / one_in);
        assert_int_equal(column_decode(read, THINGS - 1, (uint8_t *)blob.bytes, blob.size),
                         HUNCH_NONE);
        assert_int_equal(column_decode(read, THINGS, (uint8_t *)blob.bytes, blob.size - 1),
                         HUNCH_NONE);
        buffer_free(&blob);
        hunch_deck_free(deck);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_column_comes_back_and_runs_are_short)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
