/* Other programs' trees. Each reader gives NULL and HUNCH_OK for what is not meant as a tree, such
 * as a table of things, and fails only for a broken tree or a lack of memory. */
#ifndef FORMAT_TREE_OTHER_H
#define FORMAT_TREE_OTHER_H

#include "base/json_read.h"
#include "format/grid.h"
#include "format/lines.h"
#include "tree/tree.h"

/* A question takes up to three levels, and a wrapper a few more. */
enum { TREE_JSON_DEPTH = 3 * HUNCH_MAX_TREE_DEPTH + JSON_USUAL_DEPTH };

/* Nested nodes, questions as keys, or a flat list of nodes. */
hunch_status tree_from_json(hunch_tree **out, json_t *root, hunch_error *error);

/* Indented text. */
hunch_status tree_from_outline(hunch_tree **out, lines text, hunch_error *error);

/* Lines that each hold a path or a number, and then a text. */
hunch_status tree_from_keyed_lines(hunch_tree **out, lines text, hunch_error *error);

/* A table with a row for each node. */
hunch_status tree_from_grid(hunch_tree **out, const grid *sheet, hunch_error *error);

/* The shapes that are neither JSON nor a table. */
hunch_status tree_from_lines(hunch_tree **out, lines text, hunch_error *error);

/* Any of these. JSON that cannot be read counts as a broken tree. */
hunch_status tree_from_other_text(hunch_tree **out, lines text, hunch_error *error);

/* Fails if the text is a single line that runs on after a question. */
hunch_status tree_refuse_one_line(lines text, hunch_error *error);

#endif
