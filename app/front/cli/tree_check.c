/* hunch tree check: a row for each file, and what repeats when there is only one. */
#include "base/memory.h"
#include "base/text.h"
#include "cli/results.h"
#include "cli/tree.h"
#include "files/file.h"
#include "format/tree_read.h"
#include "format/tree_write.h"
#include "tree/survey.h"

#include <math.h>
#include <string.h>

enum { REPEATS_SHOWN = 10 };

static hunch_status read_tree(hunch_tree **out, const char *path, bool strict, hunch_error *error)
{
    buffer file = {0};
    hunch_status status = file_read(&file, path, HUNCH_MAX_TREE_BYTES, error);
    if (status == HUNCH_OK)
        status = (strict ? tree_read_strict : hunch_tree_read)(out, file.bytes, file.size, error);
    buffer_free(&file);
    return status;
}

static json_t *list_repeats(const repeat_list *list)
{
    json_t *repeats = json_array();
    for (size_t i = 0; i < list->count; i++)
        pack_append(repeats, NULL, "{s:s, s:I}", "text", list->items[i].text, "count",
                    (json_int_t)list->items[i].count);
    return repeats;
}

static void print_survey(const char *name, const hunch_tree *tree, const tree_survey *survey)
{
    print_json(json_pack("{s:s, s:s, s:I, s:I, s:I, s:f, s:o, s:o}", "file", name, "format",
                         tree_shape_name(tree), "nodes", (json_int_t)survey->nodes, "answers",
                         (json_int_t)survey->answers, "max_depth", (json_int_t)survey->max_depth,
                         "mean_depth", round(survey->mean_depth * 100) / 100, "repeated_answers",
                         list_repeats(&survey->repeated_answers), "repeated_questions",
                         list_repeats(&survey->repeated_questions)));
}

static void show_repeats(const char *title, const repeat_list *list)
{
    if (list->count > 0)
        say("\n" BOLD "%s" PLAIN "\n", title);
    for (size_t i = 0; i < MIN(list->count, REPEATS_SHOWN); i++)
        say("%6zu × %s\n", list->items[i].count, list->items[i].text);
    if (list->count > REPEATS_SHOWN)
        say("         and %zu more; --json lists them all\n", list->count - REPEATS_SHOWN);
}

static void show_survey(const hunch_tree *tree, const tree_survey *survey, bool in_full)
{
    say("  %-8s %7zu %7zu %7zu %7.2f %8zu %9zu\n", tree_shape_name(tree), survey->nodes,
        survey->answers, survey->max_depth, survey->mean_depth, survey->repeated_answers.count,
        survey->repeated_questions.count);
    if (in_full) {
        show_repeats("Answers at several leaves:", &survey->repeated_answers);
        show_repeats("Questions asked again below themselves:", &survey->repeated_questions);
    }
}

static void show_headings(size_t name_width)
{
    say(BOLD "%*s%26s %7s %7s %8s %9s\n", (int)name_width, "", "", "max", "mean", "repeated",
        "repeated");
    say("%-*s  %-8s %7s %7s %7s %7s %8s %9s" PLAIN "\n", (int)name_width, "file", "format", "nodes",
        "answers", "depth", "depth", "answers", "questions");
}

/* A broken file has its row too, so that a saved table is complete. */
static bool check_file(const call *given, const char *path, size_t name_width)
{
    hunch_error error;
    hunch_tree *tree = NULL;
    tree_survey survey = {0};
    hunch_status status = read_tree(&tree, path, call_flag(given, "strict"), &error);
    if (status == HUNCH_OK)
        status = tree_survey_take(&survey, tree, &error);

    buffer name = {0};
    text_add_printable(&name, path);
    bool is_alone = given->operand_count == 1, as_json = call_flag(given, "json");
    if (as_json && status == HUNCH_OK) {
        print_survey(buffer_text(&name), tree, &survey);
    } else if (as_json) {
        print_json(json_pack("{s:s, s:s}", "file", buffer_text(&name), "error", error.message));
    } else if (status == HUNCH_OK || !is_alone) {
        if (is_alone)
            show_headings(name_width);
        say_padded(buffer_text(&name), name_width);
        if (status == HUNCH_OK)
            show_survey(tree, &survey, is_alone);
        else
            say("  " RED "%s" PLAIN "\n", error.message);
    }
    if (status == HUNCH_OK)
        tell_of_reading(path, tree);
    if (status != HUNCH_OK && (is_alone || as_json || !terminal_has_output()))
        report(strstr(error.message, path) ? status : ERROR_AT(status, &error, "%s", path), &error);
    buffer_free(&name);
    tree_survey_free(&survey);
    hunch_tree_free(tree);
    return status == HUNCH_OK;
}

static int run(const call *given)
{
    size_t name_width = strlen("file"), broken = 0;
    for (size_t i = 0; i < given->operand_count; i++)
        name_width = MAX(name_width, text_width(given->operands[i]));
    if (given->operand_count > 1 && !call_flag(given, "json"))
        show_headings(name_width);
    for (size_t i = 0; i < given->operand_count; i++)
        broken += !check_file(given, given->operands[i], name_width);
    if (broken > 0 && given->operand_count > 1)
        notice("%zu of %zu files failed the check.\n", broken, given->operand_count);
    return broken > 0 ? EXIT_FAILED : EXIT_DONE;
}

const command TREE_CHECK_COMMAND = {
    .name = "tree check",
    .summary = "validate and measure tree files",
    .details = "Checks tree files, a row each: size, depths, answers at several leaves\n"
               "and questions that repeat one above them. Fails if any file is broken.",
    .operands = "FILE...",
    .options =
        {
            {"strict", NULL, "accept only the clean two-line format"},
            {"json", NULL, "print a line of JSON for each file"},
        },
    .examples = "hunch tree check questions.txt\n"
                "hunch tree check --strict class/*.txt",
    .run = run,
};
