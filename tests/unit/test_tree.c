#include "support.h"

#include "base/text.h"
#include "format/tree_read.h"
#include "format/tree_write.h"
#include "tree/plan.h"
#include "tree/survey.h"

#include <stdio.h>

static hunch_tree *tree_from(const char *file)
{
    hunch_tree *tree;
    assert_ok(hunch_tree_read(&tree, file, strlen(file), &problem));
    return tree;
}

static void assert_written(const hunch_tree *tree, hunch_tree_format format, const char *expected)
{
    char *file;
    assert_ok(hunch_tree_write(&file, NULL, tree, format, &problem));
    assert_string_equal(file, expected);
    free(file);
}

static void assert_same_nodes(const hunch_node *a, const hunch_node *b)
{
    assert_int_equal(a->kind, b->kind);
    assert_string_equal(hunch_node_text(a), hunch_node_text(b));
    for (int yes = 0; as_question(a) && yes < 2; yes++)
        assert_same_nodes(hunch_node_follow(a, yes), hunch_node_follow(b, yes));
}

static void add_awkward_text(buffer *out, rng *generator)
{
    static const char *const pieces[] = {"Q:", "A:", "#Q:", " ",   "\t",
                                         "%s", "猫", "é",   "owl", "\\"};
    buffer_resize(out, 0);
    for (size_t count = rng_below(generator, 4); count > 0; count--)
        buffer_add_text(out, pieces[rng_below(generator, COUNT_OF(pieces))]);
}

/* Walks at random to an answer, and returns it. */
static const char *wander(buffer *path, const hunch_tree *tree, rng *generator)
{
    const hunch_node *node = hunch_tree_root(tree);
    buffer_resize(path, 0);
    while (as_question(node)) {
        bool yes = rng_below(generator, 2);
        buffer_add_char(path, yes ? 'y' : 'n');
        node = hunch_node_follow(node, yes);
    }
    return hunch_node_text(node);
}

/* With texts that the format can hold, however awkward. */
static hunch_tree *random_tree(rng *generator, size_t lessons, hunch_tree_format format)
{
    hunch_tree *tree;
    buffer path = {0}, thing = {0}, question = {0};
    assert_ok(hunch_tree_new(&tree, "Is it a cat", &problem));
    tree->layout.format = format;
    while (lessons > 0) {
        const char *wrong = wander(&path, tree, generator);
        add_awkward_text(&thing, generator);
        add_awkward_text(&question, generator);
        hunch_tree_lesson lesson = {buffer_text(&path), wrong, buffer_text(&thing),
                                    buffer_text(&question), rng_below(generator, 2)};
        if (tree_check_lesson_fits(tree, &lesson, NULL) == HUNCH_OK) {
            assert_ok(hunch_tree_learn(tree, &lesson, &problem));
            lessons--;
        }
    }
    buffer_free(&path);
    buffer_free(&thing);
    buffer_free(&question);
    return tree;
}

static void writing_then_reading_gives_the_same_tree(void **state)
{
    (void)state;
    rng generator = {1};
    for (int round = 0; round < 600; round++) {
        hunch_tree_format format = (hunch_tree_format)(round % 3);
        hunch_tree *tree = random_tree(&generator, rng_below(&generator, 30), format);
        tree->layout.crlf = rng_below(&generator, 2);
        tree->layout.space_after_tag = rng_below(&generator, 2);
        char *file;
        assert_ok(hunch_tree_write(&file, NULL, tree, HUNCH_TREE_AS_READ, &problem));
        hunch_tree *again = tree_from(file);
        assert_int_equal(again->layout.format, format);
        assert_same_nodes(tree->root, again->root);
        free(file);
        hunch_tree_free(again);
        hunch_tree_free(tree);
    }
}

enum { THINGS = 200 };

/* The first pass teaches each thing, and the second looks for it. */
static void every_taught_thing_is_found_by_its_answers(void **state)
{
    (void)state;
    static bool replies[THINGS][THINGS]; /* by thing, then by the thing that brought the question */
    for (uint64_t seed = 0; seed < 10; seed++) {
        rng generator = {seed};
        for (size_t i = 0; i < THINGS * THINGS; i++)
            replies[i / THINGS][i % THINGS] = rng_below(&generator, 2);
        hunch_tree *tree;
        assert_ok(hunch_tree_new(&tree, "0", &problem));
        for (size_t pass = 0; pass < 2; pass++) {
            for (size_t thing = 1 - pass; thing < THINGS; thing++) {
                char name[24], path[THINGS] = "";
                snprintf(name, sizeof name, "%zu", thing);
                const hunch_node *node = hunch_tree_root(tree);
                for (size_t depth = 0; as_question(node); depth++) {
                    bool yes = replies[thing][strtoul(hunch_node_text(node), NULL, 10)];
                    path[depth] = yes ? 'y' : 'n';
                    node = hunch_node_follow(node, yes);
                }
                const char *found = hunch_node_text(node);
                if (pass == 1) {
                    assert_string_equal(found, name);
                    continue;
                }
                replies[strtoul(found, NULL, 10)][thing] = !replies[thing][thing];
                hunch_tree_lesson lesson = {path, found, name, name, replies[thing][thing]};
                assert_ok(hunch_tree_learn(tree, &lesson, &problem));
            }
        }
        hunch_tree_free(tree);
    }
}

static void a_lesson_follows_its_wrong_answer(void **state)
{
    (void)state;
    hunch_tree *tree = tree_from("Q:Big?\nA:cat\nA:cat\n");
    const hunch_node *leaf = tree_walk(tree, "n");
    assert_ok(
        hunch_tree_learn(tree, &(hunch_tree_lesson){"n", "cat", "owl", "Fly?", true}, &problem));
    assert_ok(
        hunch_tree_learn(tree, &(hunch_tree_lesson){"n", "cat", "dog", "Purr?", false}, &problem));
    assert_refused(
        hunch_tree_learn(tree, &(hunch_tree_lesson){"y", "owl", "x", "X?", true}, &problem),
        HUNCH_CONFLICT, "owl");
    assert_refused(
        hunch_tree_learn(tree, &(hunch_tree_lesson){"y", "cat", "a\nb", "X?", true}, &problem),
        HUNCH_INVALID, "one line");
    assert_written(tree, HUNCH_TREE_AS_READ,
                   "Q:Big?\nA:cat\nQ:Fly?\nA:owl\nQ:Purr?\nA:cat\nA:dog\n");
    assert_ptr_equal(tree_walk(tree, "nny"), leaf);
    hunch_tree_free(tree);
}

static void untidy_files_are_read_but_are_not_strict(void **state)
{
    (void)state;
    static const char *const files[][2] = {
        {"Q:\r\n50%?\r\nA:\r\nQ:\r\nA:\r\né\r\n",
         "line 1: not the clean two-line format: a Windows"},
        {"Q:\r50%?\rA:\rQ:\rA:\ré\r", "line 1"},
        {"\uFEFFQ:\n50%?\nA:\nQ:\nA:\né\n", "byte-order mark"},
        {"Q:\n50%?\nA:\nQ:\nA:\n\xE9\n", "Windows-1252"},
        {"Q:\n50%?\nA: \nQ:\nA:\né\n", "line 3"},
        {"Q:\n50%?\n\nA:\nQ:\nA:\né\n", "line 3: not the clean two-line format: a blank"},
        {"Q:\n50%?\nA:\nQ:\nA:\né\n\n", "line 7"},
        {"Q:\n50%?\nA:\nQ:\nA:\né", "no newline"},
        {"Q: 50%?\nA: Q:\nA:é\n", "one-line"},
        {"#Q:50%?\nQ:\né\n", "hash-q"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        hunch_tree *tree = tree_from(files[i][0]);
        assert_written(tree, HUNCH_TREE_TWO_LINE, "Q:\n50%?\nA:\nQ:\nA:\né\n");
        hunch_tree_free(tree);
        assert_refused(tree_read_strict(&tree, files[i][0], strlen(files[i][0]), &problem),
                       HUNCH_INVALID, files[i][1]);
    }
}

static void broken_files_get_a_line_and_a_cause(void **state)
{
    (void)state;
    static const char *const files[][2] = {
        {"Q:\nBig?\nA:\nant\n", "line 4: the tree is incomplete"},
        {"Q:\nBig?\nA:\nant\nA:\n", "line 5: the tree is incomplete"},
        {"Q:Big?\nA:ant\nA", "line 3: the tree is incomplete"},
        {"A:\nant\n\nA:\nbee\n", "line 4: text after the tree"},
        {"Q:\nBig?\nant\nbee\n", "line 3: expected Q: or A:"},
        {"Q:Big?\nant\nA:bee\n", "line 2: expected"},
        {"\nBig?\nant\nbee\n", "line 2: no tags"},
        {"Is it big? ox ant\n", "line 1: it has questions but no tags"},
        {"Is it big Is it an ox Is it an ant", "line 1: it has questions but no tags"},
        {"my shopping list\n", "line 1: no tags"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        hunch_tree *tree;
        assert_refused(hunch_tree_read(&tree, files[i][0], strlen(files[i][0]), &problem),
                       HUNCH_INVALID, files[i][1]);
    }
}

static void another_programs_tree_is_not_written_as_read(void **state)
{
    (void)state;
    char *file;
    hunch_tree *tree = tree_from("Big?\n  ox\n  ant\n");
    assert_string_equal(hunch_tree_assumption(tree), "Each first branch was taken for yes.");
    assert_refused(hunch_tree_write(&file, NULL, tree, HUNCH_TREE_AS_READ, &problem), HUNCH_INVALID,
                   "a shape that Hunch cannot write");
    assert_written(tree, HUNCH_TREE_ONE_LINE, "Q:Big?\nA:ox\nA:ant\n");
    hunch_tree_free(tree);
}

static void repair_keeps_every_answer_before_the_cut(void **state)
{
    (void)state;
    const char file[] = "Q:\nA?\nQ:\nB?\nA:\n猫\nA:\n猫猫\nQ:\nC?\nA:\nx\nA:\ny\n";
    const char *const answers[] = {"猫\n", "猫猫\n", "x\n", "y\n"};
    for (size_t size = (size_t)(strstr(file, "猫\n") - file) + 4; size < sizeof file; size++) {
        size_t whole = 0;
        while (whole < 4 && strstr(file, answers[whole]) + strlen(answers[whole]) <= file + size)
            whole++;
        hunch_tree *tree;
        buffer dropped = {0};
        assert_ok(tree_read_repairing(&tree, &dropped, file, size, &problem));
        assert_in_range(node_count_answers(tree->root), whole, whole + (file[size - 1] != '\n'));
        assert_int_equal(dropped.size > 0, node_count_answers(tree->root) < 4);
        buffer_free(&dropped);
        hunch_tree_free(tree);
    }
}

/* `loss` is part of what the repair must report, or NULL if it must drop nothing. */
static void assert_repaired(const char *file, size_t size, const char *expected, const char *loss)
{
    hunch_tree *tree;
    buffer dropped = {0};
    assert_ok(tree_read_repairing(&tree, &dropped, file, size, &problem));
    assert_written(tree, HUNCH_TREE_ONE_LINE, expected);
    assert_true(loss ? strstr(buffer_text(&dropped), loss) != NULL : dropped.size == 0);
    buffer_free(&dropped);
    hunch_tree_free(tree);
}

static void repair_leaves_a_whole_outline_whole(void **state)
{
    (void)state;
    const char all_asked[] = "Q: Is it big?\n  Q: Is it an ox?\n  Q: Is it an ant?\n";
    const char letters[] = "Q: Round?\n  A: O\n  X";
    assert_repaired(all_asked, strlen(all_asked), "Q:Is it big?\nA:Is it an ox?\nA:Is it an ant?\n",
                    NULL);
    assert_repaired(letters, strlen(letters), "Q:Round?\nA:O\nA:X\n", NULL);
}

static void indented_text_after_a_tree_is_no_outline(void **state)
{
    (void)state;
    const char *const files[][2] = {
        {"Q:Big?\nA:ox\nA:ant\nWhat to add?\n  a fox\n  a bee\n", "Q:Big?\nA:ox\nA:ant\n"},
        {"Q:Big?\n  A:ox\n  A:ant\n    red\n    or black?\n", "Q:Big?\nA:ox\nA:ant\n"},
        {"A:Can it fly?\n owl\n ox\n", "A:Can it fly?\n"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *file = files[i][0];
        hunch_tree *tree;
        assert_refused(hunch_tree_read(&tree, file, strlen(file), &problem), HUNCH_INVALID,
                       "text after the tree");
        assert_repaired(file, strlen(file), files[i][1], "text after the tree");
    }
}

static void an_outline_hides_no_broken_tagged_line(void **state)
{
    (void)state;
    const char *const files[][2] = {
        {"Q:Big?\nA:ox\nWhat to add?\n  a fox\n  a bee\n", "line 3: expected"},
        {"Q: Big?\n  ox\n  Q: Red?\n", "line 3: \"Red?\" is a question"},
        {"Q: Big?\n  yes: ox\n  no: Q: Red?\n", "line 3: \"Red?\" is a question"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        hunch_tree *tree;
        assert_refused(hunch_tree_read(&tree, files[i][0], strlen(files[i][0]), &problem),
                       HUNCH_INVALID, files[i][1]);
    }
}

static void a_cut_off_file_does_not_pass_for_an_outline(void **state)
{
    (void)state;
    const char file[] = "Q: Is it big?\n  A: ox\n  Q: Red?\n";
    for (size_t size = (size_t)(strstr(file, "Q: Red") - file); size < sizeof file; size++) {
        hunch_tree *tree;
        assert_refused(hunch_tree_read(&tree, file, size, &problem), HUNCH_INVALID, "incomplete");
        assert_repaired(file, size, "A:ox\n", "lost its no branch");
    }
}

static void a_format_refuses_what_it_would_garble(void **state)
{
    (void)state;
    char *file;
    hunch_tree *tree = tree_from("Q:\n\nA:\nowl\nA:\n#Q:x\n");
    assert_refused(hunch_tree_write(&file, NULL, tree, HUNCH_TREE_ONE_LINE, &problem),
                   HUNCH_INVALID, "empty first text");
    assert_refused(hunch_tree_write(&file, NULL, tree, HUNCH_TREE_HASH_Q, &problem), HUNCH_INVALID,
                   "starts with #Q:");
    hunch_tree_free(tree);
}

static void the_survey_finds_repeats(void **state)
{
    (void)state;
    hunch_tree *tree =
        tree_from("Q:Big?\nQ:Red?\nA:Cat\nA:cat \nQ:Red?\nA:ant\nQ:big\nA:cat\nA:bee");
    tree_survey survey;
    assert_ok(tree_survey_take(&survey, tree, &problem));
    assert_true(survey.nodes == 9 && survey.answers == 5 && survey.max_depth == 3);
    assert_true(survey.mean_depth == 12.0 / 5);
    assert_true(survey.repeated_answers.count == 1 && survey.repeated_answers.items->count == 3);
    assert_int_equal(survey.repeated_questions.count, 1);
    assert_string_equal(survey.repeated_questions.items->text, "big");
    tree_survey_free(&survey);
    hunch_tree_free(tree);
}

static void upright_labels_never_touch_and_parents_are_centred(void **state)
{
    (void)state;
    rng generator = {2};
    for (int round = 0; round < 100; round++) {
        hunch_tree *tree = random_tree(&generator, 40, HUNCH_TREE_TWO_LINE);
        canvas on = {.depth_limit = SIZE_MAX};
        plan planned;
        int64_t free_from[41] = {0}, leftmost = INT64_MAX;
        assert_true(plan_make(&planned, &on, tree->root, 0));
        for (const spot *each = planned.spots; each < planned.spots + planned.count; each++) {
            assert_true(spot_left(each) >= free_from[each->depth]);
            assert_true(spot_left(each) + each->width <= planned.width);
            free_from[each->depth] = spot_left(each) + each->width + 2;
            leftmost = MIN(leftmost, spot_left(each));
            if (each->no)
                assert_int_equal(planned.spots[each->yes].centre + planned.spots[each->no].centre,
                                 2 * each->centre);
        }
        assert_int_equal(leftmost, 0);
        free(planned.spots);
        buffer_free(&on.label);
        hunch_tree_free(tree);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_then_reading_gives_the_same_tree),
        cmocka_unit_test(every_taught_thing_is_found_by_its_answers),
        cmocka_unit_test(a_lesson_follows_its_wrong_answer),
        cmocka_unit_test(untidy_files_are_read_but_are_not_strict),
        cmocka_unit_test(broken_files_get_a_line_and_a_cause),
        cmocka_unit_test(another_programs_tree_is_not_written_as_read),
        cmocka_unit_test(repair_keeps_every_answer_before_the_cut),
        cmocka_unit_test(repair_leaves_a_whole_outline_whole),
        cmocka_unit_test(indented_text_after_a_tree_is_no_outline),
        cmocka_unit_test(an_outline_hides_no_broken_tagged_line),
        cmocka_unit_test(a_cut_off_file_does_not_pass_for_an_outline),
        cmocka_unit_test(a_format_refuses_what_it_would_garble),
        cmocka_unit_test(the_survey_finds_repeats),
        cmocka_unit_test(upright_labels_never_touch_and_parents_are_centred),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
