/* A hurried core leaves a large tree to one that has time, and changes nothing meanwhile. */
#include "support.h"

#include "core/batch.h"
#include "core/trees.h"

static void add_nodes(buffer *file, unsigned depth)
{
    buffer_add_text(file, depth > 0 ? "Q:\nIs it so?\n" : "A:\na thing\n");
    for (int branch = 0; depth > 0 && branch < 2; branch++)
        add_nodes(file, depth - 1);
}

static void plant(core *app, const char *name, unsigned depth)
{
    buffer file = {0};
    hunch_tree *tree;
    add_nodes(&file, depth);
    assert_ok(hunch_tree_read(&tree, file.bytes, file.size, &problem));
    assert_ok(stored_tree_put(app, &LOCAL_OWNER, name, tree, false, &problem));
    hunch_tree_free(tree);
    buffer_free(&file);
}

static hunch_status teach(core *app, const char *tree, const char *game)
{
    const tree_teaching given = {.tree = tree,
                                 .game = game,
                                 .player = "ann",
                                 .lesson = {"", "a thing", "a yak", "Is it hairy?", true}};
    return stored_trees_learn(app, &given, &problem);
}

static size_t count_answers(core *app, const char *name)
{
    const hunch_tree *tree;
    assert_ok(stored_trees_lend(&tree, app, name, NULL, &problem));
    return node_count_answers(tree->root);
}

static void assert_put_off(core *hurried, hunch_status status)
{
    assert_int_not_equal(status, HUNCH_OK);
    assert_true(core_take_put_off(hurried).needs_time);
    assert_null(hurried->trees.tree);
}

static void only_a_large_tree_is_put_off(void **state)
{
    store *db = ((scratch_store *)*state)->db;
    core patient = {.db = db}, hurried = {.db = db, .is_hurried = true};
    const hunch_tree *tree;
    plant(&patient, "large", 13);
    plant(&patient, "small", 6);
    assert_ok(teach(&patient, "large", "first"));

    assert_put_off(&hurried, stored_trees_lend(&tree, &hurried, "large", NULL, &problem));
    assert_put_off(&hurried, stored_trees_lend(&tree, &hurried, "large", "bo", &problem));
    assert_put_off(&hurried, teach(&hurried, "large", "second"));
    assert_put_off(&hurried, stored_trees_unlearn(&hurried, "large", "first", &problem));
    assert_int_equal(count_answers(&patient, "large"), (1 << 13) + 1);
    assert_ok(stored_trees_unlearn(&patient, "large", "first", &problem));
    assert_int_equal(count_answers(&patient, "large"), 1 << 13);

    assert_ok(teach(&hurried, "small", "third"));
    assert_int_equal(count_answers(&hurried, "small"), (1 << 6) + 1);
    assert_ok(stored_trees_unlearn(&hurried, "small", "third", &problem));
    assert_int_equal(count_answers(&hurried, "small"), 1 << 6);

    tree_cache_empty(&patient.trees);
    tree_cache_empty(&hurried.trees);
}

int main(void)
{
    const struct CMUnitTest tests[] = {store_test(only_a_large_tree_is_put_off)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
