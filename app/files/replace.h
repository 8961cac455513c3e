/* Changing a user's file so that no crash, full disk or second program can lose any of it. */
#ifndef FILES_REPLACE_H
#define FILES_REPLACE_H

#include "base/buffer.h"

/* A file that no other Hunch changes meanwhile. The lock is on its folder: the file itself is
 * swapped for another by every save, and a lock file would be left lying about. */
typedef struct held_file {
    buffer path; /* with symbolic links followed, so that they stay links */
    int folder;
} held_file;

/* The file need not exist. Release it even after a failure. */
hunch_status file_hold(held_file *out, const char *path, hunch_error *error);
void file_release(held_file *file);

/* Writes a temporary file, syncs it and renames it into place, keeping the mode and, where
 * allowed, the owner. After a failure the old file is whole. */
hunch_status file_replace(const held_file *file, const void *bytes, size_t size,
                          hunch_error *error);

/* Gives a file in the held one's folder a new name there, durably. */
hunch_status file_rename(const held_file *file, const char *from, const char *to,
                         hunch_error *error);

/* Gives a file the held one's mode and, where allowed, its owner. */
void file_imitate(const char *path, const held_file *like);

/* These find a name beside the file that is not yet used, and the second writes the bytes there.
 * "tree.txt" with the label "old" gives "tree.old-1.txt". */
hunch_status file_name_beside(buffer *name, const held_file *file, const char *label,
                              hunch_error *error);
hunch_status file_write_beside(buffer *name, const held_file *file, const char *label,
                               const void *bytes, size_t size, hunch_error *error);

#endif
