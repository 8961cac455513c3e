#include "base/arena.h"

#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Blocks double in size, so that a small arena stays small. */
enum { SMALLEST_BLOCK = 512, LARGEST_BLOCK = 64 << 10 };

struct arena_block {
    struct arena_block *older;
    char bytes[];
};

void *arena_take(arena *from, size_t size)
{
    if (size > SIZE_MAX / 2)
        return NULL;
    size = (size + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);
    if (!from->newest || size > from->capacity - from->used) {
        const size_t usual = MIN(MAX(2 * from->capacity, SMALLEST_BLOCK), LARGEST_BLOCK);
        const size_t capacity = MAX(usual, size);
        struct arena_block *block = malloc(sizeof *block + capacity);
        if (!block)
            return NULL;
        memory_will_fill(block->bytes, capacity);
        block->older = from->newest;
        *from = (arena){block, 0, capacity};
    }
    from->used += size;
    return from->newest->bytes + from->used - size;
}

char *arena_copy(arena *from, const char *text, size_t size)
{
    char *copy = arena_take(from, size + 1);
    if (copy) {
        memcpy(copy, text, size);
        copy[size] = '\0';
    }
    return copy;
}

void arena_free(arena *all)
{
    for (struct arena_block *block = all->newest, *older; block; block = older) {
        older = block->older;
        free(block);
    }
    *all = (arena){0};
}
