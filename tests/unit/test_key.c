#include "support.h"

#include "key/key.h"

#include <math.h>
#include <stdio.h>

enum { MOST_THINGS = 100 };

/* The least sum of weight times depth, by trying every question at every node. */
static double brute_force(const hunch_deck *deck, const double *weights)
{
    double least = INFINITY;
    for (size_t question = 0; question < deck->question_count; question++) {
        double yes[MOST_THINGS] = {0}, no[MOST_THINGS] = {0}, total = 0;
        bool has_yes = false, has_no = false;
        for (size_t thing = 0; thing < deck->thing_count; thing++) {
            const hunch_answer answer = cell_answer(deck_cell(deck, thing, question));
            yes[thing] = weights[thing] * (answer == HUNCH_YES ? 1 : answer == HUNCH_NO ? 0 : 0.5);
            no[thing] = weights[thing] - yes[thing];
            has_yes |= answer == HUNCH_YES && weights[thing] > 0;
            has_no |= answer == HUNCH_NO && weights[thing] > 0;
            total += weights[thing];
        }
        if (has_yes && has_no)
            least = fmin(least, total + brute_force(deck, yes) + brute_force(deck, no));
    }
    return isinf(least) ? 0 : least;
}

/* A thing's mean depth, following both branches where it is unsure. Every leaf on the way names it.
 */
static double walk(const hunch_deck *deck, size_t thing, const hunch_node *node)
{
    size_t question;
    if (!as_question(node)) {
        char padded[HUNCH_MAX_TEXT + 8], name[64];
        snprintf(padded, sizeof padded, "%s or ", hunch_node_text(node));
        snprintf(name, sizeof name, "%s or ", deck->things[thing].name);
        assert_non_null(strstr(padded, name));
        return 0;
    }
    for (question = 0; strcmp(deck->questions[question].text, hunch_node_text(node)) != 0;
         question++)
        continue;
    const hunch_answer answer = cell_answer(deck_cell(deck, thing, question));
    if (answer == HUNCH_YES || answer == HUNCH_NO)
        return 1 + walk(deck, thing, hunch_node_follow(node, answer == HUNCH_YES));
    return 1 + (walk(deck, thing, hunch_node_follow(node, true)) +
                walk(deck, thing, hunch_node_follow(node, false))) /
                   2;
}

static key_figures build_and_walk(const hunch_deck *deck, size_t budget)
{
    hunch_tree *tree;
    key_figures figures;
    double depths = 0;
    assert_ok(key_build(&tree, &figures, deck, budget, NULL, &problem));
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        depths += walk(deck, thing, tree->root);
    assert_true(fabs(depths / (double)deck->thing_count - figures.mean_questions) < 1e-9);
    assert_true(figures.entropy_bound <= figures.mean_questions + 1e-9);
    hunch_tree_free(tree);
    return figures;
}

static void small_decks_match_a_brute_force(void **state)
{
    (void)state;
    rng generator = {1};
    for (size_t trial = 0; trial < 240; trial++) {
        const size_t things = 1 + rng_below(&generator, 14),
                     questions = 1 + rng_below(&generator, 6);
        hunch_deck *deck = random_deck(&generator, things, questions, 2 + trial % 3);
        for (size_t doubts = trial % 2 ? rng_below(&generator, 2 * things) : 0; doubts > 0;
             doubts--) {
            cell *cells = deck->questions[rng_below(&generator, questions)].cells;
            cells[rng_below(&generator, things)] =
                cell_from_answer(HUNCH_PROBABLY_NOT + doubts % 3);
        }
        double weights[MOST_THINGS] = {0};
        for (size_t thing = 0; thing < things; thing++)
            weights[thing] = 1;
        const key_figures figures = build_and_walk(deck, KEY_BUDGET);
        assert_int_equal(figures.method, KEY_PROVEN);
        assert_true(fabs(figures.mean_questions - brute_force(deck, weights) / (double)things) <
                    1e-9);
        hunch_deck_free(deck);
    }
}

static void look_ahead_takes_over_and_comes_close(void **state)
{
    (void)state;
    hunch_deck *deck = random_deck(&(rng){2}, 40, 14, 4),
               *large = random_deck(&(rng){3}, 100, 30, 3);
    const key_figures proven = build_and_walk(deck, KEY_BUDGET), hurried = build_and_walk(deck, 5);
    assert_int_equal(proven.method, KEY_PROVEN);
    assert_int_equal(hurried.method, KEY_OVER_BUDGET);
    assert_true(hurried.mean_questions >= proven.mean_questions &&
                hurried.mean_questions < 1.02 * proven.mean_questions);
    large->questions[0].cells[7] = (cell){0, 0};
    const key_figures beyond = build_and_walk(large, KEY_BUDGET);
    assert_int_equal(beyond.method, KEY_TOO_MANY);
    assert_true(beyond.mean_questions < beyond.entropy_bound + 0.2);
    hunch_deck_free(deck);
    hunch_deck_free(large);
}

static void a_tree_becomes_a_deck_of_its_paths(void **state)
{
    (void)state;
    hunch_deck *deck = deck_from_csv("Q:Can it fly?\nQ:Is it big\nA:an Eagle\nA:Is it a duck?\n"
                                     "Q:is it BIG?\nA:cow\nQ:Does it quack?\nA:Duck\nA:\n");
    assert_deck_is(deck, "name,Can it fly?,Is it big?,Does it "
                         "quack?\nEagle,yes,yes,?\nduck,maybe,no,yes\ncow,no,yes,?\n");
    hunch_deck_free(deck);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_decks_match_a_brute_force),
        cmocka_unit_test(look_ahead_takes_over_and_comes_close),
        cmocka_unit_test(a_tree_becomes_a_deck_of_its_paths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
