/* A tree in a user's file, which other games may be teaching at the same time.
 *
 * A save never writes this game's tree over the file. It reads the file again under a lock and
 * gives it the lessons that are not yet saved, so everyone's are kept.
 *
 * A file in another program's shape is never written. Its lessons go to a companion, which has
 * ".hunch.txt" added to its name, and which games play in its place from then on. */
#ifndef FILES_TREE_FILE_H
#define FILES_TREE_FILE_H

#include "base/buffer.h"
#include "tree/tree.h"

typedef struct tree_file {
    const char *path;
    hunch_tree *tree;
    hunch_tree_lesson *unsaved;
    size_t unsaved_count, unsaved_capacity;
    buffer companion; /* its name, once the file is known to need one */
    buffer set_aside; /* the name of the copy that the last call made, or empty */
} tree_file;

/* Reads a tree file. One that is missing or empty is HUNCH_NOT_FOUND. */
hunch_status tree_file_read(hunch_tree **out, const char *path, hunch_error *error);

/* Writes a tree over whatever the file holds, unless that is a tree in another program's shape. */
hunch_status tree_file_write(const char *path, const hunch_tree *tree, hunch_tree_format format,
                             hunch_error *error);

/* Turns a path into its companion's. */
void tree_file_name_companion(buffer *path);

/* The path that lessons go to. */
const char *tree_file_target(const tree_file *file);

/* Reads the file, or its companion if that holds a tree. It fails as tree_file_read does. Borrows
 * the path. Free it even after a failure. */
hunch_status tree_file_open(tree_file *out, const char *path, hunch_error *error);

/* Takes the tree, and borrows the path. */
void tree_file_init(tree_file *out, const char *path, hunch_tree *tree);
void tree_file_free(tree_file *file);

/* Learns in memory. tree_file_save does the rest. */
hunch_status tree_file_learn(tree_file *file, const hunch_tree_lesson *lesson, hunch_error *error);

/* Makes the file hold this game's tree, after setting aside a copy of anything that it held. */
hunch_status tree_file_start_over(tree_file *file, hunch_error *error);

/* Saves the new lessons, and takes in those of other games. If the file has become something that
 * they do not fit, it is left alone and this game's tree is set aside instead. After a failure the
 * lessons wait for the next save. */
hunch_status tree_file_save(tree_file *file, hunch_error *error);

#endif
