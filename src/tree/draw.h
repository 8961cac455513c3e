/* What the drawings share. Each goes out a line at a time, since the drawing of a deep tree is far
 * larger than the tree. */
#ifndef TREE_DRAW_H
#define TREE_DRAW_H

#include "base/buffer.h"
#include "tree/tree.h"

typedef struct canvas {
    buffer line, label;
    size_t depth_limit;
    hunch_sink *sink;
    void *context;
    bool stopped;
} canvas;

/* Sends the line in hand, and starts another. */
void canvas_end_line(canvas *on);

/* The node as a question whose branches are drawn, or NULL if the drawing ends at it. */
const question_node *canvas_opens(const canvas *on, const hunch_node *node, size_t depth);

/* The node's printable text, which also says what the depth limit hides. Lent until the next. */
const char *canvas_label(canvas *on, const hunch_node *node, size_t depth);

/* Each returns false if there is no memory. */
bool draw_upright(canvas *on, const hunch_node *root);
bool draw_svg(canvas *on, const hunch_node *root);
bool draw_key(canvas *on, const hunch_node *root);

#endif
