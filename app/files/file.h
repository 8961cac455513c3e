/* Users' own files. */
#ifndef FILES_FILE_H
#define FILES_FILE_H

#include "base/buffer.h"

/* Appends a whole file, or standard input for "-". A missing file is HUNCH_NOT_FOUND, and one of
 * more than `limit` bytes is refused unread where its size can be known. */
hunch_status file_read(buffer *out, const char *path, size_t limit, hunch_error *error);

/* Creates the folders above a file. */
hunch_status file_make_parents(const char *path, hunch_error *error);

/* The length of the path up to and including its last slash. */
int file_folder_length(const char *path);

bool file_has_contents(const char *path);

/* Reports errno as "cannot ACTION PATH: cause". */
hunch_status file_failure(const char *action, const char *path, hunch_error *error);

#endif
