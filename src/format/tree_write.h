/* What each format of tree file is called, and what it can hold. */
#ifndef FORMAT_TREE_WRITE_H
#define FORMAT_TREE_WRITE_H

#include "tree/tree.h"

/* Fails if the tree's own format could not hold the lesson. */
hunch_status tree_check_lesson_fits(const hunch_tree *tree, const hunch_tree_lesson *lesson,
                                    hunch_error *error);

const char *tree_format_name(hunch_tree_format format);

/* Its format's name, or that of the other program's shape in which it was read. */
const char *tree_shape_name(const hunch_tree *tree);

#endif
