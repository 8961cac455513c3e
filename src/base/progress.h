/* How long work says how far it has come. The library calls it often, and the caller decides
 * whether that is worth showing. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include <stddef.h>

/* The last call for a task has `done` equal to `total`. */
typedef void progress(const char *task, size_t done, size_t total);

/* A NULL `listener` is told nothing. */
static inline void progress_tell(progress *listener, const char *task, size_t done, size_t total)
{
    if (listener)
        listener(task, done, total);
}

#endif
