/* A tree in nested JSON. A node is a text, an object, [question, yes, no] or {question: branches}.
 */
#include "format/tree_other.h"

#include "base/memory.h"
#include "format/tree_json_rows.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BRANCHES = 3 }; /* one more than a node may have, to be refused */

typedef struct branch {
    json_t *value;
    tree_word label;
    size_t parent;
} branch;

typedef struct json_node {
    span text;
    tree_word reply; /* if it has its own label, as one in a list may */
    branch branches[MOST_BRANCHES];
    size_t branch_count;
    bool is_answer, is_question; /* its key says so */
} json_node;

/* The nodes are read in the order of the file, which is also their order in memory. Those that are
 * still to be read wait in a list, so that depth takes no stack. */
typedef struct walk {
    node_list list;
    branch *waiting;
    size_t count, capacity;
    arena numbers;
} walk;

static bool is_nested(const json_t *value)
{
    return json_object_size(value) > 0 || json_array_size(value) > 0;
}

/* Null, false, "" and {} are how a leaf lacks one. */
static void add_branch(json_node *node, json_t *value, tree_word label)
{
    const bool is_there =
        is_nested(value) || json_string_length(value) > 0 || json_is_number(value);
    if (is_there && node->branch_count < MOST_BRANCHES)
        node->branches[node->branch_count++] = (branch){value, label};
}

/* From a list, or from the members that are named as branches. */
static void add_branches(json_node *node, json_t *holder, size_t first)
{
    const char *key;
    json_t *value;
    for (size_t i = first; i < json_array_size(holder); i++)
        add_branch(node, json_array_get(holder, i), TREE_WORD_OTHER);
    json_object_foreach (holder, key, value) {
        const tree_word word = tree_word_of_key(key);
        if (tree_word_is_branch(word) || (word == TREE_WORD_MAYBE && node->branch_count > 0))
            add_branch(node, value, word);
    }
}

static bool describe_list(json_node *out, json_t *list, arena *numbers)
{
    json_t *second = json_array_get(list, 1);
    if (json_array_size(list) == 2 && is_nested(second))
        add_branches(out, second, 0);
    else
        add_branches(out, list, 1);
    return span_from_json(&out->text, json_array_get(list, 0), numbers);
}

static bool has_own_text(json_t *value)
{
    const char *key;
    json_t *member;
    json_object_foreach (value, key, member)
        if (json_is_string(member) && tree_word_is_text(tree_word_of_key(key)))
            return true;
    return false;
}

/* {"Does it fly?": {"yes": ...}}, or a leaf such as {"owl": null}. */
static bool describe_key(json_node *out, json_t *object)
{
    if (json_object_size(object) != 1)
        return false;
    const char *key = json_object_iter_key(json_object_iter(object));
    json_t *value = json_object_get(object, key);
    const span text = span_trim((span){key, strlen(key)});
    const bool is_field = tree_word_of(text) != TREE_WORD_OTHER && !span_is_question(text);
    if (json_is_string(value) || json_is_number(value) || (is_field && is_nested(value)) ||
        has_own_text(value))
        return false;
    out->text = text;
    add_branches(out, value, 0);
    return true;
}

static bool describe_object(json_node *out, json_t *object, arena *numbers)
{
    node_fields fields = {0};
    const char *key;
    json_t *value;
    if (!node_fields_from_json(&fields, object, numbers))
        return false;
    add_branches(out, object, 0);
    json_object_foreach (object, key, value)
        if (out->branch_count == 0 && is_nested(value) &&
            tree_word_of_key(key) == TREE_WORD_CHILDREN)
            add_branches(out, value, 0);
    out->text = node_fields_text(&fields, out->branch_count > 0);
    const span reply = fields.under[TREE_WORD_REPLY];
    out->reply = reply.text == out->text.text ? TREE_WORD_OTHER : tree_word_of(reply);
    out->is_answer = out->text.text == fields.under[TREE_WORD_ANSWER].text;
    out->is_question = fields.under[TREE_WORD_QUESTION].size > 0;
    return true;
}

/* False if there is no memory. */
static bool describe(json_node *out, json_t *value, arena *numbers)
{
    *out = (json_node){.reply = TREE_WORD_OTHER, .is_answer = !is_nested(value)};
    if (json_is_array(value))
        return describe_list(out, value, numbers);
    if (json_is_object(value))
        return describe_key(out, value) || describe_object(out, value, numbers);
    return span_from_json(&out->text, value, numbers);
}

static hunch_status read_branch(walk *work, branch next, hunch_error *error)
{
    node_list *list = &work->list;
    json_node node;
    if (!describe(&node, next.value, &work->numbers) ||
        !ARRAY_RESERVE(work->waiting, work->capacity, work->count + MOST_BRANCHES))
        return FAIL_MEMORY(error);
    if (node.text.size == 0 && next.parent == HUNCH_NONE)
        return FAIL(error, HUNCH_INVALID, "the first node has branches, but no question");
    if (node.text.size == 0)
        return node_list_refuse(list, next.parent, error,
                                "has a branch with neither a question nor an answer");
    const size_t index = list->count;
    TRY(node_list_add(list, node.text, 0, error));
    list->nodes[index].is_answer = node.is_answer;
    if (next.parent != HUNCH_NONE)
        TRY(node_list_link(list, next.parent,
                           next.label == TREE_WORD_OTHER ? node.reply : next.label, index, error));
    for (size_t i = node.branch_count; i-- > 0;) {
        node.branches[i].parent = index;
        work->waiting[work->count++] = node.branches[i];
    }
    return HUNCH_OK;
}

/* Records may have "children" or "left" too, and a list of three names is no question. So the root
 * must ask something, or else the whole must prove to be a tree. */
static void judge(node_list *out, const json_node *root)
{
    size_t replies = 0, numbers = 0, objects = 0;
    for (size_t i = 0; i < root->branch_count; i++) {
        replies += root->branches[i].label <= TREE_WORD_NO;
        objects += json_is_object(root->branches[i].value);
        numbers += json_is_number(root->branches[i].value);
    }
    const bool asks = root->is_question || span_is_question(root->text);
    const bool is_list = root->branch_count > 2 && replies == 0;
    const bool forks = replies == 2 && objects > 0;
    if ((root->text.size == 0 && !forks) || root->branch_count == numbers || is_list)
        return;
    out->shape = "json";
    out->is_surely_a_tree = asks || forks;
}

static hunch_status read_nested(hunch_tree **out, json_t *root, hunch_error *error)
{
    walk work = {0};
    json_node top;
    hunch_status status = describe(&top, root, &work.numbers) ? HUNCH_OK : FAIL_MEMORY(error);
    if (status == HUNCH_OK)
        judge(&work.list, &top);
    if (work.list.shape)
        status = read_branch(&work, (branch){root, TREE_WORD_OTHER, HUNCH_NONE}, error);
    while (status == HUNCH_OK && work.count > 0)
        status = read_branch(&work, work.waiting[--work.count], error);
    free(work.waiting);
    arena_free(&work.numbers);
    return node_list_finish(out, &work.list, status, error);
}

/* What a wrapper such as {"version": 2, "root": ...} holds, or NULL. */
static json_t *unwrap(json_t *wrapper)
{
    const char *key;
    json_t *value, *inside = json_array_size(wrapper) == 1 ? json_array_get(wrapper, 0) : NULL;
    size_t count = inside != NULL;
    json_object_foreach (wrapper, key, value) {
        if (!is_nested(value))
            continue;
        if (tree_word_of_key(key) == TREE_WORD_ROOT)
            return value;
        inside = value;
        count++;
    }
    return count == 1 ? inside : NULL;
}

hunch_status tree_from_json(hunch_tree **out, json_t *root, hunch_error *error)
{
    enum { MOST_WRAPPERS = 3, MOST_FIELDS = 1000 };
    *out = NULL;
    for (int wrappers = 0; root && !*out && wrappers <= MOST_WRAPPERS; wrappers++) {
        /* An object this large holds nodes or records, and is not worth searching for fields. */
        const bool is_collection = json_object_size(root) > MOST_FIELDS;
        if (!is_collection)
            TRY(read_nested(out, root, error));
        if (!*out)
            TRY(tree_from_json_rows(out, root, error));
        root = is_collection ? NULL : unwrap(root);
    }
    if (*out)
        (*out)->layout.other_shape = "json";
    return HUNCH_OK;
}
