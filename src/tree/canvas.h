/* What the drawings share. Each goes out a line at a time, since the drawing of a deep tree is far
 * larger than the tree. */
#ifndef TREE_CANVAS_H
#define TREE_CANVAS_H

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

#endif
