/* The nodes of another program's tree, in any order, until they are known to form a tree. */
#ifndef FORMAT_TREE_NODES_H
#define FORMAT_TREE_NODES_H

#include "format/tree_words.h"
#include "tree/tree.h"

typedef struct listed_node {
    size_t text_start, text_size;
    size_t line;                /* 0 if it has none */
    size_t parent, branches[2]; /* yes first; HUNCH_NONE where there is none */
    size_t depth;
    bool is_answer;   /* the file says so, whatever the text looks like */
    bool is_question; /* the file tags it as one */
    hunch_node *made;
} listed_node;

/* Start from {0}. A reader that finds nothing like a tree leaves `shape` NULL. */
typedef struct node_list {
    listed_node *nodes;
    size_t count, capacity;
    buffer texts;
    const char *shape, *assumption; /* as in a tree_layout */
    bool is_surely_a_tree;          /* otherwise a fault only shows that the file is no tree */
} node_list;

/* The new node is the last. */
hunch_status node_list_add(node_list *list, span text, size_t line, hunch_error *error);

/* `label` is a word for a branch. With any other, the child takes the first branch that is free. */
hunch_status node_list_link(node_list *list, size_t parent, tree_word label, size_t child,
                            hunch_error *error);

/* Fails with the node's line and text, followed by the cause: "has no text". */
hunch_status node_list_refuse(const node_list *list, size_t node, hunch_error *error,
                              const char *cause, ...) PRINTF_LIKE(4, 5);

/* Frees the list, and gives its tree if reading it ended well. `out` is NULL if it is no tree. */
hunch_status node_list_finish(hunch_tree **out, node_list *list, hunch_status reading,
                              hunch_error *error);

#endif
