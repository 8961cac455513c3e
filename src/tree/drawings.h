/* The drawings that have files of their own. Each returns false if there is no memory. */
#ifndef TREE_DRAWINGS_H
#define TREE_DRAWINGS_H

#include "tree/canvas.h"

bool draw_upright(canvas *on, const hunch_node *root);
bool draw_svg(canvas *on, const hunch_node *root);
bool draw_key(canvas *on, const hunch_node *root);

#endif
