#include "tree/survey.h"

#include "base/map.h"
#include "base/memory.h"
#include "base/text.h"
#include "deck/deck.h"

#include <stdlib.h>
#include <string.h>

typedef struct surveyor {
    tree_survey *survey;
    uint64_t total_depth;
    map answers, questions; /* from a folded text to its place in the survey's list */
    map ancestors;
} surveyor;

static bool tally(repeat_list *list, map *places, const char *folded, const char *text)
{
    size_t place = map_get(places, folded);
    if (place == HUNCH_NONE) {
        place = list->count;
        repeat *items = array_grow(list->items, &list->capacity, place + 1, sizeof *items);
        if (!items)
            return false;
        list->items = items;
        if (!map_set(places, folded, place))
            return false;
        items[list->count++].text = text;
    }
    list->items[place].count++;
    return true;
}

static bool visit(surveyor *by, const hunch_node *node, size_t depth)
{
    tree_survey *survey = by->survey;
    const question_node *question = as_question(node);
    const char *text = hunch_node_text(node);
    char *folded = question ? deck_fold_question(text) : text_fold(text);
    if (!folded)
        return false;
    bool ok;
    survey->nodes++;
    if (question) {
        bool repeats = map_get(&by->ancestors, folded) != HUNCH_NONE;
        ok = (repeats ? tally(&survey->repeated_questions, &by->questions, folded, text)
                      : map_set(&by->ancestors, folded, depth)) &&
             visit(by, question->yes, depth + 1) && visit(by, question->no, depth + 1);
        if (!repeats)
            map_remove(&by->ancestors, folded);
    } else {
        survey->answers++;
        survey->max_depth = MAX(survey->max_depth, depth);
        by->total_depth += depth;
        ok = tally(&survey->repeated_answers, &by->answers, folded, text);
    }
    free(folded);
    return ok;
}

static int by_count(const void *left, const void *right)
{
    const repeat *a = left, *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return strcmp(a->text, b->text);
}

static void keep_repeats(repeat_list *list, size_t least)
{
    if (list->count > 0)
        qsort(list->items, list->count, sizeof *list->items, by_count);
    while (list->count > 0 && list->items[list->count - 1].count < least)
        list->count--;
}

hunch_status tree_survey_take(tree_survey *out, const hunch_tree *tree, hunch_error *error)
{
    *out = (tree_survey){0};
    surveyor by = {.survey = out};
    bool ok = visit(&by, tree->root, 0);
    map_free(&by.answers);
    map_free(&by.questions);
    map_free(&by.ancestors);
    if (!ok) {
        tree_survey_free(out);
        return FAIL_MEMORY(error);
    }
    out->mean_depth = (double)by.total_depth / (double)out->answers;
    keep_repeats(&out->repeated_answers, 2);
    keep_repeats(&out->repeated_questions, 1);
    return HUNCH_OK;
}

void tree_survey_free(tree_survey *survey)
{
    free(survey->repeated_answers.items);
    free(survey->repeated_questions.items);
    *survey = (tree_survey){0};
}
