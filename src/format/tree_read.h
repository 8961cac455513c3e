/* Reading tree files, in the ways that the public API does not offer. */
#ifndef FORMAT_TREE_READ_H
#define FORMAT_TREE_READ_H

#include "base/buffer.h"
#include "tree/tree.h"

/* As hunch_tree_read. `is_other_shape` tells whether Hunch could not write the file as it is, even
 * if the tree in it is broken. */
hunch_status tree_read_telling_shape(hunch_tree **out, bool *is_other_shape, const void *bytes,
                                     size_t size, hunch_error *error);

/* As hunch_tree_read, but only for a file that the two-line writer would give byte for byte. */
hunch_status tree_read_strict(hunch_tree **out, const void *bytes, size_t size, hunch_error *error);

/* As hunch_tree_read, but keeps what a cut-off file still holds: a question that has lost its no
 * branch gives way to its yes branch. Appends a line to `dropped` for all that it leaves out. */
hunch_status tree_read_repairing(hunch_tree **out, buffer *dropped, const void *bytes, size_t size,
                                 hunch_error *error);

#endif
