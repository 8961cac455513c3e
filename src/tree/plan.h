/* Where the nodes of an upright drawing go, in columns of text. A question is centred over its
 * branches, and these are pushed together until their outlines touch on some level, as in Reingold
 * and Tilford's tidy trees. The time is linear in the nodes. */
#ifndef TREE_PLAN_H
#define TREE_PLAN_H

#include "tree/canvas.h"

typedef struct spot {
    const hunch_node *node;
    size_t depth;
    int64_t centre, width;
    size_t yes, no; /* indices of spots, or 0 where the drawing ends */
} spot;

typedef struct plan {
    spot *spots; /* in the order of the file, which on each level is left to right */
    size_t count, capacity;
    size_t levels;
    int64_t width;
} plan;

/* The least distance between the centres of two branches. */
enum { PLAN_FORK = 6 };

static inline int64_t spot_left(const spot *placed)
{
    return placed->centre - placed->width / 2;
}

/* Each label is made `padding` wider. False if there is no memory; free `spots` either way. */
bool plan_make(plan *out, canvas *on, const hunch_node *root, int64_t padding);

#endif
