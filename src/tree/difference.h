/* What one tree has that another lacks. Texts are the same whatever their case and spacing, and
 * answers whatever their article. */
#ifndef TREE_DIFFERENCE_H
#define TREE_DIFFERENCE_H

#include "tree/tree.h"

typedef struct differing_node {
    const hunch_node *node;
    const question_node *parent; /* NULL at the root */
    const hunch_node *displaced; /* the other tree's answer that stood on its path, or NULL */
} differing_node;

/* In the order of the tree's file. Free `items`, after a failure too. */
typedef struct tree_difference {
    differing_node *items;
    size_t count, capacity;
} tree_difference;

/* Lists the questions and answers of `tree` that `other` lacks. One that has only moved is not
 * listed, and one that comes more often is listed that many more times. */
hunch_status tree_subtract(tree_difference *out, const hunch_tree *tree, const hunch_tree *other,
                           hunch_error *error);

#endif
