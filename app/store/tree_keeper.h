/* Where the tree game's trees live, as the game sees it. */
#ifndef STORE_TREE_KEEPER_H
#define STORE_TREE_KEEPER_H

#include "tree/tree.h"

typedef struct tree_keeper tree_keeper;

struct tree_keeper {
    /* Lends the tree, until the next call to either function. */
    hunch_status (*lend)(const hunch_tree **out, tree_keeper *keeper, const char *name,
                         hunch_error *error);
    hunch_status (*learn)(tree_keeper *keeper, const char *name, const hunch_tree_lesson *lesson,
                          hunch_error *error);
};

#endif
