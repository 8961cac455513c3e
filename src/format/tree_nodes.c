#include "format/tree_nodes.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const BRANCH_NAMES[] = {TRANSLATABLE("yes"), TRANSLATABLE("no")};

static span text_of(const node_list *list, size_t node)
{
    return (span){buffer_text(&list->texts) + list->nodes[node].text_start,
                  list->nodes[node].text_size};
}

hunch_status node_list_refuse(const node_list *list, size_t node, hunch_error *error,
                              const char *cause, ...)
{
    enum { BYTES_QUOTED = 60 };
    char words[320];
    va_list arguments;
    va_start(arguments, cause);
    vsnprintf(words, sizeof words, translated(cause), arguments);
    va_end(arguments);
    const span text = text_of(list, node);
    error_set(error, "\"%.*s\" %s", (int)text_valid_prefix(text.text, MIN(text.size, BYTES_QUOTED)),
              text.text, words);
    if (list->nodes[node].line > 0)
        error_prefix(HUNCH_INVALID, error, "line %zu", list->nodes[node].line);
    return HUNCH_INVALID;
}

static hunch_status refuse_length(const node_list *list, size_t node, hunch_error *error)
{
    node_list_refuse(list, node, error, "is longer than the limit of %d bytes", HUNCH_MAX_TEXT);
    return HUNCH_TOO_LARGE;
}

static hunch_status refuse_depth(const node_list *list, size_t node, hunch_error *error)
{
    node_list_refuse(list, node, error, "is deeper than the limit of %d questions",
                     HUNCH_MAX_TREE_DEPTH);
    return HUNCH_TOO_LARGE;
}

hunch_status node_list_add(node_list *list, span text, size_t line, hunch_error *error)
{
    const size_t start = list->texts.size;
    if (text.size > 0)
        buffer_add(&list->texts, text.text, text.size);
    if (list->texts.failed || !ARRAY_RESERVE(list->nodes, list->capacity, list->count + 1))
        return FAIL_MEMORY(error);
    for (size_t at = start; at < list->texts.size; at++)
        if (list->texts.bytes[at] == '\n' || list->texts.bytes[at] == '\r')
            list->texts.bytes[at] = ' ';
    list->nodes[list->count++] =
        (listed_node){start, text.size, line, HUNCH_NONE, {HUNCH_NONE, HUNCH_NONE}};
    return text.size > HUNCH_MAX_TEXT ? refuse_length(list, list->count - 1, error) : HUNCH_OK;
}

static bool is_at_or_above(const node_list *list, size_t upper, size_t node)
{
    for (size_t steps = 0; node != HUNCH_NONE && node != upper && steps < list->count; steps++)
        node = list->nodes[node].parent;
    return node == upper;
}

static hunch_status refuse_cycle(const node_list *list, size_t node, hunch_error *error)
{
    return node_list_refuse(list, node, error,
                            "leads back to itself or a question above it, which makes a cycle");
}

hunch_status node_list_link(node_list *list, size_t parent, tree_word label, size_t child,
                            hunch_error *error)
{
    size_t *branches = list->nodes[parent].branches;
    size_t side = label == TREE_WORD_NO || label == TREE_WORD_RIGHT;
    if (!tree_word_is_branch(label)) {
        side = branches[0] != HUNCH_NONE;
        list->assumption = TRANSLATABLE("Each first branch was taken for yes.");
    } else if (label >= TREE_WORD_LEFT) {
        list->assumption = TRANSLATABLE("Each left branch was taken for yes.");
    }
    if (branches[0] != HUNCH_NONE && branches[1] != HUNCH_NONE)
        return node_list_refuse(list, parent, error, "has more than two branches");
    if (branches[side] != HUNCH_NONE)
        return node_list_refuse(list, parent, error, "has two branches for %s",
                                translated(BRANCH_NAMES[side]));
    if (list->nodes[child].parent != HUNCH_NONE)
        return is_at_or_above(list, child, parent)
                   ? refuse_cycle(list, parent, error)
                   : node_list_refuse(list, child, error, "is used twice: two branches lead to it");
    branches[side] = child;
    list->nodes[child].parent = parent;
    return HUNCH_OK;
}

static bool has_branches(const listed_node *node)
{
    return node->branches[0] != HUNCH_NONE || node->branches[1] != HUNCH_NONE;
}

/* A whole guess is an answer, and so is a short name such as "Guess Who?". */
static bool is_open_question(span text)
{
    span guessed = text;
    const bool is_guess =
        span_take(&guessed, "Is it ") &&
        (span_take(&guessed, "a ") || span_take(&guessed, "an ") || span_take(&guessed, "the ") ||
         (guessed.size > 0 && *guessed.text >= 'A' && *guessed.text <= 'Z'));
    if (is_guess || !span_ends_as_question(text))
        return false;
    const span later_words = span_trim(span_from(text, span_count_until(text, " ")));
    return span_has_any(later_words, " ");
}

/* Where answers are not written or tagged as questions, a leaf that is one has lost its branches.
 */
static hunch_status check_branches(const node_list *list, hunch_error *error)
{
    size_t leaves = 0, asking = 0, tagged = 0, open = HUNCH_NONE, first_tagged = HUNCH_NONE;
    for (size_t i = 0; i < list->count; i++) {
        const listed_node *node = &list->nodes[i];
        if (node->text_size == 0)
            return node_list_refuse(list, i, error, "is a node without a text");
        for (size_t side = 0; has_branches(node) && side < 2; side++)
            if (node->branches[side] == HUNCH_NONE)
                return node_list_refuse(list, i, error, "lacks its %s branch",
                                        translated(BRANCH_NAMES[side]));
        if (has_branches(node))
            continue;
        leaves++;
        asking += span_is_question(text_of(list, i));
        if (open == HUNCH_NONE && !node->is_answer && is_open_question(text_of(list, i)))
            open = i;
        if (node->is_question && tagged++ == 0)
            first_tagged = i;
    }
    if (tagged > 0 && tagged < leaves)
        open = first_tagged;
    else if (2 * asking > leaves)
        open = HUNCH_NONE;
    return open != HUNCH_NONE
               ? node_list_refuse(list, open, error, "is a question, but lacks both its branches")
               : HUNCH_OK;
}

/* From a node that no root leads to, parents lead into a cycle. Its last line is to blame. */
static size_t last_in_cycle(const node_list *list)
{
    size_t node = 0;
    while (list->nodes[node].depth > 0 || list->nodes[node].parent == HUNCH_NONE)
        node++;
    for (size_t steps = 0; steps < list->count; steps++)
        node = list->nodes[node].parent;
    size_t last = node;
    for (size_t at = list->nodes[node].parent; at != node; at = list->nodes[at].parent)
        last = MAX(last, at);
    return last;
}

/* Lists the nodes so that each comes before its branches. */
static hunch_status put_in_order(size_t *order, node_list *list, hunch_error *error)
{
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->nodes[i].parent == HUNCH_NONE)
            order[count++] = i;
    const size_t roots = count;
    for (size_t next = 0; next < count; next++) {
        const listed_node *node = &list->nodes[order[next]];
        if (has_branches(node) && node->depth == HUNCH_MAX_TREE_DEPTH)
            return refuse_depth(list, order[next], error);
        for (size_t side = 0; has_branches(node) && side < 2; side++) {
            list->nodes[node->branches[side]].depth = node->depth + 1;
            order[count++] = node->branches[side];
        }
    }
    if (count < list->count)
        return refuse_cycle(list, last_in_cycle(list), error);
    return roots > 1 ? node_list_refuse(list, order[has_branches(&list->nodes[order[0]])], error,
                                        "is never used: no branch leads to it")
                     : HUNCH_OK;
}

static hunch_status make_nodes(arena *made, node_list *list, const size_t *order,
                               hunch_error *error)
{
    for (size_t nth = list->count; nth-- > 0;) {
        listed_node *node = &list->nodes[order[nth]];
        const span text = text_of(list, order[nth]);
        node->made = has_branches(node) ? question_new(made, text.text, text.size,
                                                       list->nodes[node->branches[0]].made,
                                                       list->nodes[node->branches[1]].made)
                                        : answer_new(made, text.text, text.size);
        if (!node->made)
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

static hunch_status build(hunch_tree **out, node_list *list, hunch_error *error)
{
    TRY(check_branches(list, error));
    arena made = {0};
    size_t *order = array_new(list->count, sizeof *order);
    hunch_status status = order ? put_in_order(order, list, error) : FAIL_MEMORY(error);
    if (status == HUNCH_OK)
        status = make_nodes(&made, list, order, error);
    if (status == HUNCH_OK)
        status = tree_from_root(out, list->nodes[order[0]].made, error);
    free(order);
    if (status != HUNCH_OK) {
        arena_free(&made);
        return status;
    }
    (*out)->layout = (tree_layout){.other_shape = list->shape, .assumption = list->assumption};
    (*out)->read_nodes = made;
    (*out)->read_size = list->texts.size;
    return HUNCH_OK;
}

hunch_status node_list_finish(hunch_tree **out, node_list *list, hunch_status reading,
                              hunch_error *error)
{
    enum { FEWEST_BEYOND_CHANCE = 5 };
    *out = NULL;
    if (reading == HUNCH_OK && list->shape &&
        list->count >= (list->is_surely_a_tree ? 1 : FEWEST_BEYOND_CHANCE))
        reading = build(out, list, error);
    const bool stands = list->is_surely_a_tree || reading == HUNCH_NO_MEMORY;
    free(list->nodes);
    buffer_free(&list->texts);
    *list = (node_list){0};
    return stands ? reading : HUNCH_OK;
}
