/* Creating a tree, walking it and teaching it. */
#include "tree/tree.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static void *allocate(arena *from, size_t size)
{
    return from ? arena_take(from, size) : malloc(size);
}

hunch_node *answer_new(arena *from, const char *text, size_t size)
{
    answer_node *answer = allocate(from, sizeof *answer + size + 1);
    if (!answer)
        return NULL;
    answer->node = (hunch_node){NODE_ANSWER, .is_in_arena = from};
    memcpy(answer->text, text, size);
    answer->text[size] = '\0';
    return &answer->node;
}

hunch_node *question_new(arena *from, const char *text, size_t size, hunch_node *yes,
                         hunch_node *no)
{
    question_node *question = allocate(from, sizeof *question + size + 1);
    if (!question)
        return NULL;
    question->node = (hunch_node){NODE_QUESTION, .is_in_arena = from};
    question->yes = yes;
    question->no = no;
    memcpy(question->text, text, size);
    question->text[size] = '\0';
    return &question->node;
}

void node_free(hunch_node *node)
{
    const question_node *question = node ? as_question(node) : NULL;
    if (question) {
        node_free(question->yes);
        node_free(question->no);
    }
    if (node && !node->is_in_arena)
        free(node);
}

void node_swap_branches(hunch_node *node)
{
    if (node->kind != NODE_QUESTION)
        return;
    question_node *question = (question_node *)node;
    hunch_node *yes = question->yes;
    question->yes = question->no;
    question->no = yes;
    node_swap_branches(question->yes);
    node_swap_branches(question->no);
}

size_t node_count_answers(const hunch_node *node)
{
    const question_node *question = as_question(node);
    return question ? node_count_answers(question->yes) + node_count_answers(question->no) : 1;
}

/* The answers with a capital, less those without. */
static ptrdiff_t capitals_ahead(const hunch_node *node)
{
    const question_node *question = as_question(node);
    if (question)
        return capitals_ahead(question->yes) + capitals_ahead(question->no);
    return text_starts_with_capital(hunch_node_text(node)) ? 1 : -1;
}

bool tree_is_proper_name(const hunch_tree *tree, const char *answer)
{
    return text_starts_with_capital(answer) && capitals_ahead(tree->root) <= 0;
}

const char *hunch_node_text(const hunch_node *node)
{
    const question_node *question = as_question(node);
    return question ? question->text : ((const answer_node *)node)->text;
}

const hunch_node *hunch_node_follow(const hunch_node *node, bool yes)
{
    const question_node *question = as_question(node);
    if (!question)
        return NULL;
    return yes ? question->yes : question->no;
}

hunch_status tree_check_text(const char *text, const char *what, hunch_error *error)
{
    size_t size = strlen(text);
    if (size > HUNCH_MAX_TEXT)
        return FAIL(error, HUNCH_TOO_LARGE, "%s is longer than %d bytes", translated(what),
                    HUNCH_MAX_TEXT);
    if (strpbrk(text, "\r\n") || text_valid_prefix(text, size) != size)
        return FAIL(error, HUNCH_INVALID, "%s must be one line of UTF-8 text", translated(what));
    return HUNCH_OK;
}

hunch_status tree_from_root(hunch_tree **out, hunch_node *root, hunch_error *error)
{
    hunch_tree *tree = root ? malloc(sizeof *tree) : NULL;
    if (!tree) {
        node_free(root);
        return FAIL_MEMORY(error);
    }
    *tree = (hunch_tree){.root = root};
    *out = tree;
    return HUNCH_OK;
}

hunch_status hunch_tree_new(hunch_tree **out, const char *answer, hunch_error *error)
{
    TRY(tree_check_text(answer, "the answer", error));
    return tree_from_root(out, answer_new(NULL, answer, strlen(answer)), error);
}

void hunch_tree_free(hunch_tree *tree)
{
    if (!tree)
        return;
    node_free(tree->root);
    arena_free(&tree->read_nodes);
    free(tree);
}

const hunch_node *hunch_tree_root(const hunch_tree *tree)
{
    return tree->root;
}

const char *hunch_tree_assumption(const hunch_tree *tree)
{
    return tree->layout.assumption ? translated(tree->layout.assumption) : NULL;
}

const hunch_node *tree_walk(const hunch_tree *tree, const char *path)
{
    const hunch_node *node = tree->root;
    for (; node && *path; path++)
        node = hunch_node_follow(node, *path == 'y');
    return node;
}

/* A place in the tree: the pointer that holds a node, and the questions above it. */
typedef struct place {
    hunch_node **link;
    size_t depth;
} place;

/* Looks for an answer at the end of the path, and then anywhere below it. One that `strays` goes on
 * to the branches beside the path, from the last to the first. */
static place find_answer(place at, const char *path, const char *text, bool strays)
{
    if ((*at.link)->kind == NODE_ANSWER)
        return strcmp(hunch_node_text(*at.link), text) == 0 ? at : (place){0};
    question_node *question = (question_node *)*at.link;
    const place yes = {&question->yes, at.depth + 1}, no = {&question->no, at.depth + 1};
    const bool goes_yes = !*path || *path == 'y';
    const place found = find_answer(goes_yes ? yes : no, path + (*path != '\0'), text, strays);
    if (found.link || (*path && !strays))
        return found;
    return find_answer(goes_yes ? no : yes, "", text, strays);
}

static hunch_status learn(hunch_tree *tree, const hunch_tree_lesson *lesson, bool strays,
                          hunch_error *error)
{
    TRY(tree_check_text(lesson->thing, "the name", error));
    TRY(tree_check_text(lesson->question, "the question", error));
    if (lesson->path[strspn(lesson->path, "yn")])
        return FAIL(error, HUNCH_INVALID, IN_ENGLISH("a path has only the letters y and n"));
    place leaf = find_answer((place){&tree->root, 0}, lesson->path, lesson->wrong, strays);
    if (!leaf.link)
        return FAIL(error, HUNCH_CONFLICT, "the tree no longer has \"%.80s\" there", lesson->wrong);
    if (leaf.depth >= HUNCH_MAX_TREE_DEPTH)
        return FAIL(error, HUNCH_TOO_LARGE, "a tree may be at most %d questions deep",
                    HUNCH_MAX_TREE_DEPTH);

    hunch_node *wrong = *leaf.link, *right = answer_new(NULL, lesson->thing, strlen(lesson->thing));
    hunch_node *fork = question_new(NULL, lesson->question, strlen(lesson->question),
                                    lesson->yes ? right : wrong, lesson->yes ? wrong : right);
    if (!right || !fork) {
        free(right);
        free(fork);
        return FAIL_MEMORY(error);
    }
    *leaf.link = fork;
    return HUNCH_OK;
}

hunch_status hunch_tree_learn(hunch_tree *tree, const hunch_tree_lesson *lesson, hunch_error *error)
{
    return learn(tree, lesson, false, error);
}

hunch_status tree_graft(hunch_tree *tree, const hunch_tree_lesson *lesson, hunch_error *error)
{
    return learn(tree, lesson, true, error);
}
