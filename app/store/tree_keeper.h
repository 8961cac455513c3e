/* Where the tree game's trees live, as the game sees it. */
#ifndef STORE_TREE_KEEPER_H
#define STORE_TREE_KEEPER_H

#include "tree/tree.h"

#define FIRST_ANIMAL_TREE "Q:\nDoes it have feathers?\nA:\nchicken\nA:\ntiger\n"

typedef struct tree_teaching {
    const char *tree, *game, *player;
    int64_t given_at; /* seconds since 1970 */
    bool needs_review;
    hunch_tree_lesson lesson;
} tree_teaching;

typedef struct tree_keeper tree_keeper;

struct tree_keeper {
    /* Lends the tree, until the next call to either function. For a children's game, `child` is its
     * player, and other players' lessons count only once they are approved. Otherwise it is NULL.
     */
    hunch_status (*lend)(const hunch_tree **out, tree_keeper *keeper, const char *name,
                         const char *child, hunch_error *error);
    hunch_status (*learn)(tree_keeper *keeper, const tree_teaching *given, hunch_error *error);
    /* Takes back the lesson of a game. */
    hunch_status (*unlearn)(tree_keeper *keeper, const char *name, const char *game,
                            hunch_error *error);
};

#endif
