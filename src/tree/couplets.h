/* A tree as the numbered couplets of a field guide, in the order of its file. */
#ifndef TREE_COUPLETS_H
#define TREE_COUPLETS_H

#include "tree/tree.h"

typedef struct couplet_lead {
    const hunch_node *node;
    size_t number; /* of the couplet that it leads to, or 0 if the key ends at `node` */
} couplet_lead;

typedef struct couplet {
    const question_node *question;
    couplet_lead yes, no;
} couplet;

/* Start from {0}, and free `items` after a failure too. The first has the number 1. */
typedef struct couplets {
    couplet *items;
    size_t count, capacity;
} couplets;

/* Lists the questions with fewer than `depth` above them. False if there is no memory. */
bool couplets_list(couplets *out, const hunch_node *root, size_t depth);

#endif
