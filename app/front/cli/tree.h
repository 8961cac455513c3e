/* How the commands put a tree out. */
#ifndef CLI_TREE_H
#define CLI_TREE_H

#include <hunch/tree.h>

/* Says which branch was taken for yes, if the file left that open. */
void tell_assumption(const char *path, const hunch_tree *tree);

/* The same, and where a game has kept the lessons that the file does not have. */
void tell_of_reading(const char *path, const hunch_tree *tree);

/* Prints a drawing. */
hunch_status print_tree(const hunch_tree *tree, hunch_tree_style style, size_t depth,
                        hunch_error *error);

/* Writes a tree file, or for "-" prints it. */
hunch_status save_tree(const char *path, const hunch_tree *tree, hunch_tree_format format,
                       hunch_error *error);

#endif
