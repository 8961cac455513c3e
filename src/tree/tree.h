/* The inside of a tree.
 *
 * Invariant: a node never changes its kind or text, a question always has both branches, and no
 * answer is deeper than HUNCH_MAX_TREE_DEPTH, which is what makes recursion safe. */
#ifndef TREE_TREE_H
#define TREE_TREE_H

#include "base/arena.h"
#include "base/language.h"

#include <hunch/tree.h>

/* Each kind of node starts with this, so a pointer to either is a pointer to a node. */
struct hunch_node {
    enum { NODE_QUESTION, NODE_ANSWER } kind;
    bool is_in_arena; /* it is freed with its arena, and not by itself */
};

typedef struct question_node {
    hunch_node node;
    hunch_node *yes, *no;
    char text[];
} question_node;

typedef struct answer_node {
    hunch_node node;
    char text[];
} answer_node;

/* How a file was laid out, so that a save can keep to it. */
typedef struct tree_layout {
    hunch_tree_format format;
    bool crlf, space_after_tag;
    const char *other_shape; /* such as "json", if Hunch cannot write the file as it was */
    const char *assumption;  /* a sentence on which branch was taken for yes, or NULL */
} tree_layout;

struct hunch_tree {
    hunch_node *root;
    tree_layout layout;
    arena read_nodes; /* those that came from a file; a lesson's are allocated singly */
    size_t read_size; /* of the text that it was read from, or 0 */
};

/* NULL if the node is an answer. */
static inline const question_node *as_question(const hunch_node *node)
{
    return node->kind == NODE_QUESTION ? (const question_node *)node : NULL;
}

/* These return NULL if there is no memory. A new question owns its branches. `from` may be NULL. */
hunch_node *answer_new(arena *from, const char *text, size_t size);
hunch_node *question_new(arena *from, const char *text, size_t size, hunch_node *yes,
                         hunch_node *no);
void node_free(hunch_node *node);

/* A text is kept as it was typed, so it only has to fit on a line of a file. */
hunch_status tree_check_text(const char *text, const char *what, hunch_error *error);

/* Takes the root, even on failure. */
hunch_status tree_from_root(hunch_tree **out, hunch_node *root, hunch_error *error);

/* The node that a path of 'y' and 'n' leads to, or NULL if it runs past an answer. */
const hunch_node *tree_walk(const hunch_tree *tree, const char *path);

/* As hunch_tree_learn, for a tree that may also have lost questions: the lesson applies at the
 * wrong answer that is nearest to its path. */
hunch_status tree_graft(hunch_tree *tree, const hunch_tree_lesson *lesson, hunch_error *error);

/* Whether two answers name one thing, whatever their case and their articles, which are English or
 * of the language `spoken`. */
hunch_status tree_same_answer(bool *out, const char *one, const char *other, const language *spoken,
                              hunch_error *error);

/* Finds an answer that names the same thing, or NULL, and appends the path that leads to it. */
hunch_status tree_find_answer(const hunch_node **out, buffer *path, const hunch_node *from,
                              const char *name, const language *spoken, hunch_error *error);

/* Exchanges yes and no, under this node and every question below it. */
void node_swap_branches(hunch_node *node);

size_t node_count_answers(const hunch_node *node);

/* Whether an answer is a name such as Bambi: it has a capital, in a tree where at least half have
 * none. */
bool tree_is_proper_name(const hunch_tree *tree, const char *answer);

/* TRANSLATORS: the name of the Animal game's tree, which must differ in every language. */
#define FIRST_ANIMAL_NAME TRANSLATABLE("animal")
/* TRANSLATORS: what that game starts from, as a file. Keep Q: and A:, and give names their
 * articles. */
#define FIRST_ANIMAL_TREE TRANSLATABLE("Q:\nDoes it have feathers?\nA:\nchicken\nA:\ntiger\n")

#endif
