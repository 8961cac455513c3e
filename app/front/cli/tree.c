/* hunch tree show and hunch tree convert. */
#include "cli/tree.h"

#include "base/text.h"
#include "cli/command.h"
#include "files/file.h"
#include "files/tree_file.h"
#include "format/tree_read.h"

#include <stdio.h>
#include <string.h>

static bool to_standard_output(const char *bytes, size_t size, void *unused)
{
    (void)unused;
    return fwrite(bytes, 1, size, stdout) == size;
}

hunch_status print_tree(const hunch_tree *tree, hunch_tree_style style, size_t depth,
                        hunch_error *error)
{
    return hunch_tree_draw(tree, style, depth, to_standard_output, NULL, error);
}

void tell_assumption(const char *path, const hunch_tree *tree)
{
    if (hunch_tree_assumption(tree))
        notice("%s: %s\n", path, hunch_tree_assumption(tree));
}

void tell_of_reading(const char *path, const hunch_tree *tree)
{
    buffer companion = {0};
    tell_assumption(path, tree);
    buffer_add_text(&companion, path);
    tree_file_name_companion(&companion);
    if (tree->layout.other_shape && !companion.failed && file_has_contents(companion.bytes))
        notice("%s: Lessons that games have learned since are in %s.\n", path, companion.bytes);
    buffer_free(&companion);
}

static int show(const call *given)
{
    hunch_error error;
    hunch_tree *tree = NULL;
    hunch_status status = tree_file_read(&tree, given->operands[0], &error);
    if (status == HUNCH_OK)
        tell_of_reading(given->operands[0], tree);
    if (status == HUNCH_OK)
        status =
            print_tree(tree, (hunch_tree_style)call_choice(given, "style", HUNCH_TREE_SIDEWAYS),
                       (size_t)call_number(given, "depth", HUNCH_MAX_TREE_DEPTH), &error);
    hunch_tree_free(tree);
    return report(status, &error);
}

static hunch_status read_repairing(hunch_tree **out, buffer *dropped, const char *path,
                                   hunch_error *error)
{
    buffer file = {0};
    hunch_status status = file_read(&file, path, HUNCH_MAX_TREE_BYTES, error);
    if (status == HUNCH_OK) {
        status = tree_read_repairing(out, dropped, file.bytes, file.size, error);
        status = ERROR_AT(status, error, "%s", path);
    }
    buffer_free(&file);
    return status;
}

/* A terminal gets no control characters, and a pipe gets the file exactly. */
hunch_status save_tree(const char *path, const hunch_tree *tree, hunch_tree_format format,
                       hunch_error *error)
{
    if (strcmp(path, "-") != 0)
        return tree_file_write(path, tree, format, error);
    char *file;
    TRY(hunch_tree_write(&file, NULL, tree, format, error));
    if (terminal_has_output())
        say("%s", file);
    else
        fputs(file, stdout);
    hunch_free(file);
    return HUNCH_OK;
}

static int convert(const call *given)
{
    const char *from = given->operands[0], *to = given->operands[1];
    const hunch_tree_format format = (hunch_tree_format)call_choice(given, "format", 0);
    const bool repairs = call_flag(given, "repair");
    if (repairs && file_has_contents(to))
        return call_misuse(given, "--repair writes a new file, and %s exists already", to);

    hunch_error error;
    hunch_tree *tree = NULL;
    buffer dropped = {0};
    hunch_status status = repairs ? read_repairing(&tree, &dropped, from, &error)
                                  : tree_file_read(&tree, from, &error);
    if (status == HUNCH_OK)
        tell_of_reading(from, tree);
    if (status == HUNCH_OK && call_flag(given, "swap")) {
        node_swap_branches(tree->root);
        notice("Yes and no are swapped.\n");
    }
    if (status == HUNCH_OK)
        status = save_tree(to, tree, format, &error);
    if (status == HUNCH_OK && repairs) {
        size_t answers = node_count_answers(tree->root);
        notice("%s%sSaved %zu answer%s to %s.\n", dropped.size ? "Dropped:\n" : "Nothing dropped. ",
               buffer_text(&dropped), answers, text_plural(answers), to);
    }
    buffer_free(&dropped);
    hunch_tree_free(tree);
    return report(status, &error);
}

/* The choices are in the order of their enums. */
const command TREE_SHOW_COMMAND = {
    .name = "tree show",
    .summary = "draw a tree file",
    .details = "Draws a tree as text, for Graphviz, as SVG, or as a field guide's numbered key.\n"
               "Sideways and in a key the yes branch is above; otherwise it is on the left.",
    .operands = "FILE",
    .options =
        {
            {"style", "sideways|upright|dot|svg|key", "how to draw it (sideways)"},
            {"depth", "N", "stop N questions below the root", 0, INT32_MAX},
        },
    .examples = "hunch tree show questions.txt\n"
                "hunch tree show big.txt --style upright --depth 2\n"
                "hunch tree show questions.txt --style svg > tree.svg",
    .run = show,
};

const command TREE_CONVERT_COMMAND = {
    .name = "tree convert",
    .summary = "rewrite or repair a tree file",
    .details = "Reads a tree in any format and encoding, and writes it as clean UTF-8.\n"
               "Other programs' JSON, numbered nodes, paths and indented text are read too,\n"
               "but never overwritten. "
               "- stands for standard input or output.",
    .operands = "IN OUT",
    .options =
        {
            {"format", "two-line|one-line|hash-q", "the format to write (two-line)"},
            {"repair", NULL, "save what a cut-off file still holds, to a new file"},
            {"swap", NULL, "exchange yes and no, for a file whose first branch is no"},
        },
    .examples = "hunch tree convert notepad.txt questions.txt\n"
                "hunch tree convert cut-off.txt saved.txt --repair",
    .run = convert,
};
