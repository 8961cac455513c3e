/* Rows that name their two branches, or their parent, by number or by any other id. */
#ifndef FORMAT_TREE_LINKS_H
#define FORMAT_TREE_LINKS_H

#include "format/tree_rows.h"

/* Fills an empty list, if the rows are like a tree. */
hunch_status tree_links_follow(node_list *out, const node_rows *rows, hunch_error *error);

#endif
