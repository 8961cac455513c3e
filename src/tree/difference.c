#include "tree/difference.h"

#include "base/english.h"
#include "base/map.h"
#include "base/memory.h"
#include "base/text.h"
#include "deck/deck.h"

#include <stdlib.h>

typedef struct subtraction {
    map unclaimed[2]; /* by kind of node: how often the other tree has each text, less those matched
                       */
    tree_difference *found;
} subtraction;

/* Changes a text's count by one, unless that would go below none. `was` is the count before. */
static bool count_text(size_t *was, subtraction *work, const hunch_node *node, int change)
{
    char *folded = deck_fold_question(hunch_node_text(node));
    if (!folded)
        return false;
    const char *key = node->kind == NODE_ANSWER ? english_skip_article(folded) : folded;
    map *counts = &work->unclaimed[node->kind];
    *was = map_has(counts, key) ? map_get(counts, key) : 0;
    const bool is_kept = (change < 0 && *was == 0) || map_set(counts, key, *was + (size_t)change);
    free(folded);
    return is_kept;
}

static bool count_all(subtraction *work, const hunch_node *node)
{
    const question_node *question = as_question(node);
    return count_text(&(size_t){0}, work, node, 1) &&
           (!question || (count_all(work, question->yes) && count_all(work, question->no)));
}

/* Goes down both trees together, and lists what is not where the other has it. A lesson leaves an
 * answer somewhere below its old place, so `there` stays on an answer. */
static bool list_displaced(subtraction *work, const hunch_node *node, const question_node *parent,
                           const hunch_node *there, bool *is_met)
{
    const question_node *question = as_question(node), *same = there ? as_question(there) : NULL;
    const bool is_in_place = there && !*is_met && node->kind == there->kind &&
                             text_same(hunch_node_text(node), hunch_node_text(there));
    tree_difference *found = work->found;
    if (is_in_place) {
        *is_met = true;
        if (!count_text(&(size_t){0}, work, node, -1))
            return false;
    } else if (ARRAY_RESERVE(found->items, found->capacity, found->count + 1)) {
        found->items[found->count++] = (differing_node){node, parent, same ? NULL : there};
    } else {
        return false;
    }
    if (question && is_in_place)
        return list_displaced(work, question->yes, question, same->yes, &(bool){false}) &&
               list_displaced(work, question->no, question, same->no, &(bool){false});
    return !question ||
           (list_displaced(work, question->yes, question, same ? NULL : there, is_met) &&
            list_displaced(work, question->no, question, same ? NULL : there, is_met));
}

static bool drop_moved(subtraction *work)
{
    tree_difference *found = work->found;
    size_t kept = 0, unclaimed;
    for (size_t i = 0; i < found->count; i++) {
        if (!count_text(&unclaimed, work, found->items[i].node, -1))
            return false;
        if (unclaimed == 0)
            found->items[kept++] = found->items[i];
    }
    found->count = kept;
    return true;
}

hunch_status tree_subtract(tree_difference *out, const hunch_tree *tree, const hunch_tree *other,
                           hunch_error *error)
{
    *out = (tree_difference){0};
    subtraction work = {.found = out};
    const bool has_memory = count_all(&work, other->root) &&
                            list_displaced(&work, tree->root, NULL, other->root, &(bool){false}) &&
                            drop_moved(&work);
    map_free(&work.unclaimed[NODE_QUESTION]);
    map_free(&work.unclaimed[NODE_ANSWER]);
    return has_memory ? HUNCH_OK : FAIL_MEMORY(error);
}
