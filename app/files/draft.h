/* A file that is being written, and gets its real name only once it is whole. A process has one at
 * a time. Ctrl-C or a shutdown removes it, and one that a crash has left goes with the next draft
 * in its folder. */
#ifndef FILES_DRAFT_H
#define FILES_DRAFT_H

#include "base/error.h"

/* Lends a name beside `target` that no file has, until draft_end. */
hunch_status draft_begin(const char **out, const char *target, hunch_error *error);

/* Removes the draft, unless it has been renamed. */
void draft_end(void);

#endif
