/* deck_check is held against the plain way: comparing every pair of things, cell by cell. */
#include "support.h"

#include "deck/agreeing.h"
#include "deck/check.h"
#include "deck/kinds.h"

enum { MOST_THINGS = 260, MANY_THINGS = 2 * SIEVE_MOST_PLACES + 100 };
enum { MOST_QUESTIONS = 200, EXEMPT = MOST_QUESTIONS + 1 };

static int leanings[MANY_THINGS][MOST_QUESTIONS];
static uint8_t differences[MANY_THINGS][MANY_THINGS]; /* the later thing first */

static void compare_all_pairs(const hunch_deck *deck)
{
    kind_index kinds = {0};
    assert_ok(kinds_index(&kinds, deck, &problem));
    for (size_t thing = 0; thing < deck->thing_count; thing++) {
        for (size_t question = 0; question < deck->question_count; question++) {
            const hunch_answer answer = cell_answer(deck_cell(deck, thing, question));
            leanings[thing][question] = (answer > HUNCH_UNKNOWN) - (answer < HUNCH_UNKNOWN);
        }
        for (size_t other = 0; other < thing; other++) {
            size_t count = 0;
            for (size_t question = 0; question < deck->question_count; question++)
                count += leanings[thing][question] * leanings[other][question] < 0;
            const bool is_exempt =
                count == 0 ? kinds_are_in_line(&kinds, thing, other)
                           : kinds_is_general(&kinds, thing) || kinds_is_general(&kinds, other);
            differences[thing][other] = is_exempt ? EXEMPT : (uint8_t)count;
        }
    }
    kinds_free(&kinds);
}

static void assert_twins(const deck_findings *found, size_t things)
{
    size_t first_twin[MANY_THINGS], next_twin[MANY_THINGS];
    for (size_t thing = 0; thing < things; thing++) {
        bool is_barred[MANY_THINGS] = {0};
        for (size_t other = 0; other < thing; other++)
            is_barred[first_twin[other]] |= differences[thing][other] > 0;
        size_t group = 0;
        while (group < thing && (first_twin[group] != group || is_barred[group]))
            group++;
        first_twin[thing] = group;
        next_twin[thing] = HUNCH_NONE;
        for (size_t other = 0; other < thing; other++)
            if (first_twin[other] == group && next_twin[other] == HUNCH_NONE)
                next_twin[other] = thing;
    }
    assert_memory_equal(found->first_twin, first_twin, things * sizeof *first_twin);
    assert_memory_equal(found->next_twin, next_twin, things * sizeof *next_twin);
}

static void assert_pairs(const deck_findings *found, size_t things)
{
    uint64_t narrow = 0;
    size_t listed = 0;
    for (size_t sought = 0; sought < SAFE_MARGIN || (sought < EXEMPT && listed < MOST_CLOSE_PAIRS);
         sought++) {
        for (size_t second = 0; second < things; second++) {
            for (size_t first = 0; first < second; first++) {
                if (differences[second][first] != sought)
                    continue;
                narrow += sought < SAFE_MARGIN;
                const close_pair pair = {first, second, sought};
                if (listed < MOST_CLOSE_PAIRS &&
                    found->first_twin[first] != found->first_twin[second])
                    assert_memory_equal(&found->closest.pairs[listed++], &pair, sizeof pair);
            }
        }
    }
    assert_int_equal(found->closest.count, listed);
    assert_int_equal(found->closest.sure_within, HUNCH_NONE);
    assert_int_equal(found->narrow_pairs, narrow);
}

static question_verdict judge(size_t question, size_t things)
{
    bool has_yes = false, has_no = false;
    for (size_t thing = 0; thing < things; thing++) {
        has_yes |= leanings[thing][question] > 0;
        has_no |= leanings[thing][question] < 0;
    }
    if (!has_yes || !has_no)
        return (question_verdict){has_yes ? QUESTION_NEVER_NO : QUESTION_NEVER_YES, HUNCH_NONE};
    for (size_t earlier = 0; earlier < question; earlier++) {
        for (int sign = -1; sign <= 1; sign += 2) {
            size_t thing = 0;
            while (thing < things && leanings[thing][question] == sign * leanings[thing][earlier])
                thing++;
            if (thing == things)
                return (question_verdict){QUESTION_REPEATS, earlier};
        }
    }
    return (question_verdict){QUESTION_USEFUL, HUNCH_NONE};
}

/* Frees the deck. */
static void assert_checked_rightly(hunch_deck *deck)
{
    deck_findings found;
    assert_ok(deck_check(&found, deck, NULL, &problem));
    compare_all_pairs(deck);
    assert_twins(&found, deck->thing_count);
    assert_pairs(&found, deck->thing_count);
    for (size_t question = 0; question < deck->question_count; question++) {
        const question_verdict expected = judge(question, deck->thing_count);
        assert_int_equal(found.questions[question].fault, expected.fault);
        assert_int_equal(found.questions[question].repeated, expected.repeated);
    }
    deck_findings_free(&found);
    hunch_deck_free(deck);
}

static bool happens(rng *generator, size_t percent)
{
    return rng_below(generator, 100) < percent;
}

/* Each is a chance in a hundred: for a thing to take after another or to have a kind, and for a
 * cell to be changed in such a copy or to be unclear. */
typedef struct recipe {
    size_t copies, kinds, changes, doubts;
} recipe;

static void add_kinds(hunch_deck *deck, rng *generator, size_t percent)
{
    /* A kind that would close a circle is refused, which does no harm here. */
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        if (happens(generator, percent))
            deck_set_kind(deck, thing, rng_below(generator, deck->thing_count), NULL);
}

static hunch_deck *stir(hunch_deck *deck, rng *generator, recipe by)
{
    for (size_t thing = 0; thing < deck->thing_count; thing++) {
        const size_t model =
            happens(generator, by.copies) ? rng_below(generator, thing + 1) : thing;
        for (size_t question = 0; question < deck->question_count; question++) {
            cell value = deck_cell(deck, model, question);
            if (happens(generator, by.changes))
                value =
                    cell_from_answer(value.yes > CELL_MAYBE ? HUNCH_PROBABLY_NOT : HUNCH_PROBABLY);
            if (happens(generator, by.doubts))
                value = happens(generator, 10) ? (cell){CELL_MAYBE, 1} : (cell){0, 0};
            assert_ok(deck_set_cell(deck, thing, question, value, &problem));
        }
    }
    add_kinds(deck, generator, by.kinds);
    return deck;
}

static void decks_of_any_kind(void **state)
{
    (void)state;
    static const size_t chances[] = {0, 0, 1, 4, 15, 50, 95};
    rng generator = {1};
    for (size_t trial = 0; trial < 300; trial++) {
        const size_t things = trial < 20 ? trial : rng_below(&generator, MOST_THINGS);
        const size_t questions = rng_below(&generator, trial % 2 ? 12 : MOST_QUESTIONS);
        recipe by = {.copies = trial % 3 * 50};
        by.kinds = chances[rng_below(&generator, COUNT_OF(chances))];
        by.changes = chances[rng_below(&generator, COUNT_OF(chances))];
        by.doubts = chances[rng_below(&generator, COUNT_OF(chances))];
        hunch_deck *deck = random_deck(&generator, things, questions, 2 + trial % 5 * (trial % 7));
        assert_checked_rightly(stir(deck, &generator, by));
    }
}

static void decks_whose_closest_pairs_are_well_apart(void **state)
{
    (void)state;
    rng generator = {2};
    for (size_t trial = 0; trial < 100; trial++) {
        const recipe by = {.copies = 15,
                           .kinds = trial % 2 * 5,
                           .changes = 6 + trial % 5,
                           .doubts = trial % 4 * 4};
        assert_checked_rightly(stir(random_deck(&generator, MOST_THINGS, 100, 2), &generator, by));
    }
}

/* Divides the things by a new question, which the others know nothing of, and so on downwards. */
static void add_branches(hunch_deck *deck, rng *generator, size_t start, size_t end, size_t *asked)
{
    if (end - start < 2 || *asked == deck->question_count)
        return;
    /* Half of the branches are a single thing, which makes long chains. */
    const size_t branch = happens(generator, 50) ? 1 : 1 + rng_below(generator, end - start - 1);
    const size_t middle = start + branch;
    cell cells[MANY_THINGS] = {0};
    for (size_t thing = start; thing < end; thing++)
        cells[thing] = cell_from_answer(thing < middle ? HUNCH_YES : HUNCH_NO);
    assert_ok(deck_set_column(deck, (*asked)++, cells, &problem));
    add_branches(deck, generator, start, middle, asked);
    add_branches(deck, generator, middle, end, asked);
}

static void decks_made_from_trees(void **state)
{
    (void)state;
    rng generator = {3};
    for (size_t trial = 0; trial < 20; trial++) {
        hunch_deck *deck = random_deck(&generator, 180, 179 - trial % 4 * 20, 2);
        add_branches(deck, &generator, 0, deck->thing_count, &(size_t){0});
        add_kinds(deck, &generator, trial % 3 * 10);
        assert_checked_rightly(deck);
    }
}

static void decks_that_take_several_siftings(void **state)
{
    (void)state;
    static const recipe recipes[] = {{0},
                                     {.doubts = 50},
                                     {.doubts = 80, .kinds = 4},
                                     {.copies = 90, .changes = 2, .kinds = 15, .doubts = 1},
                                     {.copies = 100}};
    rng generator = {5};
    for (size_t i = 0; i < COUNT_OF(recipes); i++)
        assert_checked_rightly(
            stir(random_deck(&generator, MANY_THINGS - i, 20 + 15 * i, 2), &generator, recipes[i]));
    hunch_deck *deck = random_deck(&generator, MANY_THINGS, 40, 2);
    add_branches(deck, &generator, 0, deck->thing_count, &(size_t){0});
    assert_checked_rightly(deck);
}

/* Makes `second` a copy of `first` that differs on its last few questions. */
static void plant(hunch_deck *deck, close_pair pair)
{
    for (size_t question = 0; question < deck->question_count; question++) {
        cell value = deck_cell(deck, pair.first, question);
        if (question + pair.differences >= deck->question_count)
            value.yes = CELL_YES - value.yes;
        assert_ok(deck_set_cell(deck, pair.second, question, value, &problem));
    }
}

static void a_large_deck_with_no_pattern_says_how_far_it_is_sure(void **state)
{
    (void)state;
    static const close_pair planted[] = {{7, 5000, 1}, {40, 41, 2}, {3000, 5999, 9}, {1, 900, 16}};
    for (size_t things = ALWAYS_SURE_THINGS; things <= ALWAYS_SURE_THINGS + 1; things++) {
        hunch_deck *deck = random_deck(&(rng){6}, things, 256, 2);
        for (size_t i = 0; i < COUNT_OF(planted); i++)
            plant(deck, planted[i]);
        deck_findings found;
        assert_ok(deck_check(&found, deck, NULL, &problem));
        assert_int_equal(found.narrow_pairs, 2);
        assert_memory_equal(found.closest.pairs, planted, sizeof planted);
        if (things == ALWAYS_SURE_THINGS)
            assert_int_equal(found.closest.sure_within, HUNCH_NONE);
        else
            assert_in_range(found.closest.sure_within, 16,
                            found.closest.pairs[MOST_CLOSE_PAIRS - 1].differences - 1);
        deck_findings_free(&found);
        hunch_deck_free(deck);
    }
}

static void count_pair(void *context, size_t one, size_t other)
{
    uint8_t(*times)[MOST_THINGS] = context;
    times[MAX(one, other)][MIN(one, other)]++;
}

/* A close pair has several chances to be found, so the tests above could overlook a missed one. */
static void each_agreeing_pair_is_found_once(void **state)
{
    (void)state;
    enum { ASKED = 8 };
    rng generator = {4};
    respondent given[MOST_THINGS], sorted[MOST_THINGS];
    for (uint32_t thing = 0; thing < MOST_THINGS; thing++) {
        const uint64_t yes = rng_below(&generator, 1 << ASKED), no = ~yes % (1 << ASKED);
        uint64_t clear = rng_next(&generator);
        clear |= rng_next(&generator);
        given[thing] = sorted[thing] = (respondent){{yes & clear, no & clear}, thing, thing};
    }
    uint8_t times[MOST_THINGS][MOST_THINGS] = {{0}};
    agreement_search search = {ASKED, UINT64_MAX, count_pair, times};
    assert_true(agreeing_find_pairs(&search, sorted, MOST_THINGS));
    for (size_t second = 0; second < MOST_THINGS; second++)
        for (size_t first = 0; first < second; first++)
            assert_int_equal(times[second][first],
                             !clear_clashes(given[first].answers, given[second].answers));
    search.budget = MOST_THINGS;
    assert_false(agreeing_find_pairs(&search, sorted, MOST_THINGS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decks_of_any_kind),
        cmocka_unit_test(decks_whose_closest_pairs_are_well_apart),
        cmocka_unit_test(decks_made_from_trees),
        cmocka_unit_test(decks_that_take_several_siftings),
        cmocka_unit_test(a_large_deck_with_no_pattern_says_how_far_it_is_sure),
        cmocka_unit_test(each_agreeing_pair_is_found_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
