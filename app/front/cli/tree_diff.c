/* hunch tree diff: what a tree has gained and lost since an earlier copy. */
#include "base/memory.h"
#include "base/text.h"
#include "cli/results.h"
#include "cli/tree.h"
#include "files/tree_file.h"
#include "tree/difference.h"

#include <stdlib.h>

static const char *reply_to(const differing_node *each)
{
    return each->parent->yes == each->node ? "yes" : "no";
}

static json_t *list_nodes(const tree_difference *found, bool of_questions)
{
    json_t *list = json_array();
    for (size_t i = 0; i < found->count; i++) {
        const differing_node *each = &found->items[i];
        if ((as_question(each->node) != NULL) == of_questions)
            pack_append(list, NULL, "{s:s, s:s*, s:s*, s:s*}", "text", hunch_node_text(each->node),
                        "after", each->parent ? each->parent->text : NULL, "reply",
                        each->parent ? reply_to(each) : NULL, "beside",
                        each->displaced ? hunch_node_text(each->displaced) : NULL);
    }
    return list;
}

static void show_list(const json_t *list, const char *noun, const char *change, bool with_places)
{
    const size_t count = json_array_size(list), width = column_width("", list, "text");
    size_t index;
    const json_t *each;
    if (count > 0)
        say(BOLD "%zu %s%s %s" PLAIN "\n", count, noun, text_plural(count), change);
    json_array_foreach (list, index, each) {
        const bool has_place = with_places && *field_text(each, "after");
        say("  ");
        say_padded(field_text(each, "text"), has_place ? width : 0);
        if (has_place)
            say("  %s %s", field_text(each, "after"), field_text(each, "reply"));
        if (has_place && *field_text(each, "beside"))
            say(" (where %s was)", field_text(each, "beside"));
        say("\n");
    }
}

static void show_changes(const json_t *changes)
{
    static const struct {
        const char *field, *noun, *change;
    } lists[] = {{"added_answers", "answer", "added"},
                 {"added_questions", "question", "added"},
                 {"removed_answers", "answer", "removed"},
                 {"removed_questions", "question", "removed"}};
    size_t all = 0;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const json_t *list = json_object_get(changes, lists[i].field);
        show_list(list, lists[i].noun, lists[i].change, i == 0);
        all += json_array_size(list);
    }
    if (all == 0)
        say("The trees have the same questions and answers.\n");
}

static hunch_status compare(const hunch_tree *before, const hunch_tree *after, bool as_json,
                            hunch_error *error)
{
    tree_difference added, removed = {0};
    json_t *changes = NULL;
    hunch_status status = tree_subtract(&added, after, before, error);
    if (status == HUNCH_OK)
        status = tree_subtract(&removed, before, after, error);
    if (status == HUNCH_OK)
        status = pack(&changes, error, "{s:o, s:o, s:o, s:o}", "added_answers",
                      list_nodes(&added, false), "added_questions", list_nodes(&added, true),
                      "removed_answers", list_nodes(&removed, false), "removed_questions",
                      list_nodes(&removed, true));
    if (status == HUNCH_OK && as_json)
        print_json(json_incref(changes));
    else if (status == HUNCH_OK)
        show_changes(changes);
    json_decref(changes);
    free(added.items);
    free(removed.items);
    return status;
}

static int run(const call *given)
{
    hunch_error error;
    hunch_tree *trees[2] = {NULL};
    hunch_status status = HUNCH_OK;
    for (size_t i = 0; status == HUNCH_OK && i < COUNT_OF(trees); i++)
        if ((status = tree_file_read(&trees[i], given->operands[i], &error)) == HUNCH_OK)
            tell_of_reading(given->operands[i], trees[i]);
    if (status == HUNCH_OK)
        status = compare(trees[0], trees[1], call_flag(given, "json"), &error);
    hunch_tree_free(trees[0]);
    hunch_tree_free(trees[1]);
    return report(status, &error);
}

const command TREE_DIFF_COMMAND = {
    .name = "tree diff",
    .summary = "show what was added to a tree",
    .details = "Lists the answers and questions that the second tree has gained and lost.\n"
               "Each new answer comes with the question that leads to it.",
    .operands = "OLD NEW",
    .options = {{"json", NULL, "print the lists as JSON"}},
    .examples = "hunch tree diff monday.txt friday.txt",
    .run = run,
};
