/* hunch tree build. */
#include "base/text.h"
#include "cli/results.h"
#include "cli/tree.h"
#include "core/sheets.h"

#include <string.h>

static void tell(const key_figures *figures, size_t things, const char *path)
{
    static const char *const methods[] = {
        [KEY_PROVEN] = "which is the proven least",
        [KEY_TOO_MANY] = "found by look-ahead, since over 64 things differ",
        [KEY_OVER_BUDGET] = "found by look-ahead, since a proof would take too long"};
    notice("Saved a key to %zu thing%s in %s.\n"
           "It asks %.4f questions on average, %s.\nThe entropy bound is %.4f.\n",
           things, text_plural(things), strcmp(path, "-") ? path : "the output",
           figures->mean_questions, methods[figures->method], figures->entropy_bound);
    if (figures->twin_leaves > 0)
        notice("%zu of its %zu answers name%s things that no sure cell tells apart.\n",
               figures->twin_leaves, figures->leaves, figures->twin_leaves == 1 ? "s" : "");
}

static hunch_status build(core *app, const call *given, hunch_error *error)
{
    const char *path = given->operands[0];
    built_key key;
    TRY(deck_build_key(&key, app, &LOCAL_OWNER, call_text(given, "deck", ""), error));
    const hunch_status status =
        save_tree(path, key.tree, (hunch_tree_format)call_choice(given, "format", 0), error);
    if (status == HUNCH_OK && call_flag(given, "json"))
        print_json(json_pack("{s:i, s:i, s:f, s:f, s:b}", "things", (int)key.things, "answers",
                             (int)key.figures.leaves, "mean_questions", key.figures.mean_questions,
                             "entropy_bound", key.figures.entropy_bound, "proven",
                             key.figures.method == KEY_PROVEN));
    else if (status == HUNCH_OK)
        tell(&key.figures, key.things, path);
    hunch_tree_free(key.tree);
    return status;
}

const command TREE_BUILD_COMMAND = {
    .name = "tree build",
    .summary = "turn a deck into a key",
    .details = "Writes the tree that finds a deck's things with the fewest questions on average.\n"
               "A thing whose cell is doubtful or unknown goes down both branches, and twins\n"
               "share an answer. - stands for standard output.",
    .operands = "OUT",
    .options =
        {
            {"deck", "NAME", "the deck", .required = true},
            {"format", "two-line|one-line|hash-q", "the format to write (two-line)"},
            {"json", NULL, "print the figures as JSON"},
        },
    .examples = "hunch tree build --deck faces key.txt\n"
                "hunch tree show key.txt --style key\n"
                "hunch questions --file key.txt",
    .run_hosted = build,
};
