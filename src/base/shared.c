#include "base/shared.h"

#include "base/memory.h"

#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* It lies just before the items, so counting owners disturbs no cache line that readers use. */
typedef struct header {
    atomic_size_t owners;
    size_t size;
    void *allocation;
} header;

enum { CACHE_LINE = 64, OVERHEAD = sizeof(header) + CACHE_LINE };

static header *header_of(const void *items)
{
    return (header *)items - 1;
}

void *shared_new(size_t count, size_t item_size)
{
    if (item_size > 0 && count > (SIZE_MAX - OVERHEAD) / item_size)
        return NULL;
    char *allocation = array_new_to_fill(OVERHEAD + count * item_size, 1);
    if (!allocation)
        return NULL;
    char *items = allocation + OVERHEAD - ((uintptr_t)allocation + OVERHEAD) % CACHE_LINE;
    header *head = header_of(items);
    atomic_init(&head->owners, 1);
    head->size = count * item_size;
    head->allocation = allocation;
    return items;
}

void *shared_keep(void *items)
{
    if (items)
        atomic_fetch_add_explicit(&header_of(items)->owners, 1, memory_order_relaxed);
    return items;
}

void shared_release_with(void *items, void (*clear)(void *items))
{
    if (!items || atomic_fetch_sub_explicit(&header_of(items)->owners, 1, memory_order_acq_rel) > 1)
        return;
    if (clear)
        clear(items);
    free(header_of(items)->allocation);
}

void shared_release(void *items)
{
    shared_release_with(items, NULL);
}

size_t shared_size(const void *items)
{
    return items ? header_of(items)->size : 0;
}

bool shared_has_others(const void *items)
{
    return items && atomic_load_explicit(&header_of(items)->owners, memory_order_acquire) > 1;
}

void *shared_own(void *items, size_t count, size_t item_size)
{
    const size_t had = shared_size(items) / item_size;
    if (items && count <= had && !shared_has_others(items))
        return items;
    void *copy = shared_new(MAX(count, had), item_size);
    if (copy && items) {
        memcpy(copy, items, had * item_size);
        shared_release(items);
    }
    return copy;
}
