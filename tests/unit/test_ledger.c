#include "support.h"

#include "base/memory.h"
#include "learn/tally.h"

#include <stdio.h>

/* The base says no in every cell. */
enum { THINGS = 30, QUESTIONS = 20 };

typedef struct told {
    const char *player, *source;
    size_t thing;
    unsigned yeses, unsures; /* the first answers are yes, the next unknown, and the rest no */
} told;

static void tell(ledger *book, int64_t lesson, told game)
{
    given_answer answers[QUESTIONS];
    for (unsigned i = 0; i < QUESTIONS; i++)
        answers[i] = (given_answer){(uint16_t)i, i < game.yeses                  ? HUNCH_YES
                                                 : i < game.yeses + game.unsures ? HUNCH_UNKNOWN
                                                                                 : HUNCH_NO};
    assert_true(ledger_add(book, &(thing_report){lesson, game.player, game.source, game.thing, true,
                                                 answers, QUESTIONS}));
}

static void tell_often(ledger *book, size_t times, told game)
{
    while (times-- > 0)
        tell(book, (int64_t)book->report_count, game);
}

typedef struct outcome {
    cell cells[QUESTIONS][THINGS], sway[QUESTIONS][THINGS];
    float unsure[QUESTIONS];
    uint32_t games[THINGS];
} outcome;

static outcome add_up(ledger *book)
{
    outcome found;
    cell base[THINGS];
    for (size_t thing = 0; thing < THINGS; thing++)
        base[thing] = cell_from_answer(HUNCH_NO);
    for (size_t question = 0; question < QUESTIONS; question++)
        if (ledger_needs_comparing(book, question))
            ledger_compare(book, question, base);
    ledger_weigh(book);
    tally *sums = tally_new(book, THINGS);
    for (size_t question = 0; question < QUESTIONS; question++) {
        const column_lessons column = tally_column(sums, question);
        memcpy(found.cells[question], column.cells, sizeof found.cells[question]);
        memcpy(found.sway[question], column.sway, sizeof found.sway[question]);
        found.unsure[question] = column.unsure;
    }
    memcpy(found.games, tally_games(sums), sizeof found.games);
    tally_free(sums);
    return found;
}

static void a_lesson_counts_if_it_disputes_little(void **state)
{
    (void)state;
    ledger *book = ledger_new();
    tell(book, 1, (told){"ann", "a", 0, .yeses = 3});
    tell(book, 2, (told){"bob", "b", 1, .yeses = 12});
    const outcome found = add_up(book);
    assert_int_equal(found.cells[0][0].yes, CELL_YES);
    assert_int_equal(found.games[0], 1);
    assert_int_equal(found.cells[0][1].answers, 0);
    assert_int_equal(found.games[1], 0);
    ledger_free(book);
}

static void a_liars_mild_lessons_are_ignored_too_but_never_a_clean_one(void **state)
{
    (void)state;
    ledger *book = ledger_new();
    tell_often(book, 1, (told){"owner", NULL, 0, .yeses = 3});
    tell_often(book, 1, (told){"owner", NULL, 1});
    tell_often(book, 1, (told){"ann", "a", 2, .yeses = 3});
    assert_int_equal(add_up(book).games[0], 1);
    tell_often(book, 5, (told){"owner", NULL, 3, .yeses = QUESTIONS});
    const outcome found = add_up(book);
    assert_memory_equal(found.games, ((uint32_t[]){0, 1, 1, 0}), 4 * sizeof(uint32_t));
    ledger_free(book);
}

static void one_source_is_bounded_however_many_players_it_has(void **state)
{
    (void)state;
    ledger *book = ledger_new();
    for (size_t i = 0; i < (size_t)20 * THINGS; i++) {
        char cookie[24];
        snprintf(cookie, sizeof cookie, "%zu", i);
        tell_often(book, 1, (told){cookie, "school", i % THINGS, .yeses = 1, .unsures = 1});
    }
    const outcome found = add_up(book);
    uint32_t sway = 0;
    for (size_t thing = 0; thing < THINGS; thing++) {
        assert_int_equal(found.cells[0][thing].answers, 4);
        assert_int_equal(found.games[thing], 4);
        sway += found.sway[0][thing].answers;
    }
    assert_in_range(sway, SWAY_UNIT - THINGS, SWAY_UNIT);
    assert_float_equal(found.unsure[1], 0.2F, 0.001F);
    ledger_free(book);
}

static void many_sources_add_up_and_the_owner_has_no_bound(void **state)
{
    (void)state;
    ledger *book = ledger_new();
    for (char name[] = "a"; *name < 'a' + 16; ++*name)
        tell_often(book, 1, (told){name, name, 0, .yeses = 1, .unsures = 1});
    tell_often(book, 9, (told){"owner", NULL, 1, .unsures = QUESTIONS - 1});
    const outcome found = add_up(book);
    assert_int_equal(found.cells[0][0].answers, 16);
    assert_int_equal(found.games[1], 9);
    /* The owner's games, in which next to nothing was answered, say nothing of one question. */
    assert_float_equal(found.unsure[1], 0.8F, 0.001F);
    assert_float_equal(found.unsure[2], 0, 0.001F);
    ledger_free(book);
}

static void only_the_lessons_that_are_left_matter_and_changes_are_told(void **state)
{
    (void)state;
    static const char *const names[] = {"a", "b", "c", "d"};
    enum { LESSONS = 60 };
    rng generator = {5};
    told games[LESSONS] = {0};
    ledger *book = ledger_new();
    outcome before = add_up(book);
    for (int step = 0; step < 300; step++) {
        const size_t lesson = rng_below(&generator, LESSONS), player = rng_below(&generator, 4);
        ledger_remove(book, (int64_t)lesson);
        games[lesson] = (told){step % 4 ? names[player] : NULL, player ? names[player % 2] : NULL,
                               rng_below(&generator, 3), (unsigned)rng_below(&generator, 9),
                               (unsigned)rng_below(&generator, 3)};
        if (games[lesson].player)
            tell(book, (int64_t)lesson, games[lesson]);
        ledger *fresh = ledger_new();
        for (size_t i = LESSONS; i-- > 0;)
            if (games[i].player)
                tell(fresh, (int64_t)i, games[i]);
        const outcome found = add_up(book), expected = add_up(fresh);
        assert_memory_equal(&found, &expected, sizeof found);
        for (size_t question = 0; question < QUESTIONS; question++)
            if (!ledger_take_change(book, question))
                assert_memory_equal(found.sway[question], before.sway[question],
                                    sizeof *found.sway);
        before = found;
        ledger_free(fresh);
    }
    ledger_free(book);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_counts_if_it_disputes_little),
        cmocka_unit_test(a_liars_mild_lessons_are_ignored_too_but_never_a_clean_one),
        cmocka_unit_test(one_source_is_bounded_however_many_players_it_has),
        cmocka_unit_test(many_sources_add_up_and_the_owner_has_no_bound),
        cmocka_unit_test(only_the_lessons_that_are_left_matter_and_changes_are_told)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
