/* Trees in the database, each kept as a two-line file. A lesson is applied to the stored tree
 * inside one transaction, so players who teach at the same leaf all keep theirs. */
#ifndef STORE_TREES_H
#define STORE_TREES_H

#include "store/lessons.h"
#include "store/tree_keeper.h"

#include <jansson.h>

/* Holds on to the tree that it last read, until that changes. */
typedef struct stored_trees {
    tree_keeper keeper;
    store *db;
    hunch_tree *tree, *screened; /* the second is the last one lent for a child */
    int64_t id, revision;
    unsigned epoch;
} stored_trees;

void stored_trees_init(stored_trees *out, store *db);
void stored_trees_free(stored_trees *trees);

/* Makes a tree the base under that name. Of the lessons of one that it replaces, only the pending
 * stay. Without `replace`, a name that is taken is HUNCH_CONFLICT. */
hunch_status store_put_tree(store *db, const char *name, const hunch_tree *tree, bool replace,
                            hunch_error *error);
hunch_status store_remove_tree(store *db, const char *name, hunch_error *error);

/* Adds the tree "animal", as that game starts, unless there is one. */
hunch_status store_plant_first_tree(store *db, hunch_error *error);

/* An array of {"name", "answers"}, by name. */
hunch_status store_list_trees(json_t **out, store *db, hunch_error *error);

/* The rest is for the store's own files, inside a transaction. */

hunch_status trees_parse(hunch_tree **out, store *db, const char *file, hunch_error *error);
hunch_status trees_write(store *db, const char *name, const hunch_tree *tree, hunch_error *error);

/* tree_growth.c. Grows the tree from its base: with all the live lessons, or only those that may
 * reach the children's games of the player `child`. Free the tree after a failure too. */
hunch_status trees_regrow(hunch_tree **out, store *db, const char *name, const char *child,
                          hunch_error *error);

/* Gives the lessons of these numbers a status, and grows the tree again from its
 * base. With NULL for the numbers it only does the latter. */
hunch_status trees_judge(store *db, const char *name, const json_t *numbers, lesson_status verdict,
                         hunch_error *error);

/* Whether growing it again would give the same tree. */
hunch_status trees_compare(bool *agrees, store *db, const char *name, hunch_error *error);

#endif
