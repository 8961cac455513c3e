/* Memory for many small things that are all freed together. Start from {0}. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

typedef struct arena {
    struct arena_block *newest;
    size_t used, capacity; /* of that block */
} arena;

/* Aligned for a pointer. NULL if there is no memory. */
void *arena_take(arena *from, size_t size);

/* The first `size` bytes of a text, with a NUL after them. NULL if there is no memory. */
char *arena_copy(arena *from, const char *text, size_t size);

void arena_free(arena *all);

#endif
