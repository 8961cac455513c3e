/* A lesson for a stored tree, and the tree that "animal" starts as. */
#ifndef STORE_TREE_TEACHING_H
#define STORE_TREE_TEACHING_H

#include "tree/tree.h"

#define FIRST_ANIMAL_TREE "Q:\nDoes it have feathers?\nA:\nchicken\nA:\ntiger\n"

typedef struct tree_teaching {
    const char *tree, *game, *player;
    int64_t given_at; /* seconds since 1970 */
    bool needs_review;
    hunch_tree_lesson lesson;
} tree_teaching;

#endif
