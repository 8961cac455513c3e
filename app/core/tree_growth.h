/* A stored tree is its base, with its live lessons applied in the order in which they went live.
 * For the core's own files, inside a transaction. */
#ifndef CORE_TREE_GROWTH_H
#define CORE_TREE_GROWTH_H

#include "store/trees.h"

hunch_status tree_growth_parse(hunch_tree **out, store *db, const char *file, hunch_error *error);
hunch_status tree_growth_write(store *db, const char *name, const hunch_tree *tree,
                               hunch_error *error);

/* Grows the tree from its base: with all the live lessons, or only those that may reach the
 * children's games of the player `child`. Free the tree after a failure too. */
hunch_status tree_growth_grow(hunch_tree **out, store *db, int64_t id, const char *child,
                              hunch_error *error);

/* Grows it again, and stores the result. */
hunch_status tree_growth_renew(store *db, const char *name, hunch_error *error);

/* Whether growing it again would give the same tree. */
hunch_status tree_growth_compare(bool *agrees, store *db, const char *name, hunch_error *error);

#endif
