/* Rows whose ids say where they stand: paths such as 010, yn or 1.2.1, or a heap's numbers. */
#ifndef FORMAT_TREE_PATHS_H
#define FORMAT_TREE_PATHS_H

#include "format/tree_rows.h"

/* Whether the text could be such an id. */
bool tree_path_is_possible(span id);

/* Fills an empty list, if the rows are like a tree. */
hunch_status tree_paths_follow(node_list *out, const node_rows *rows, hunch_error *error);

#endif
