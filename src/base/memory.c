#include "base/memory.h"

#include <hunch/base.h>

#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

void hunch_free(void *text)
{
    free(text);
}

void *array_new(size_t count, size_t item_size)
{
    return calloc(MAX(count, 1), item_size);
}

void memory_will_fill(void *bytes, size_t size)
{
#ifdef MADV_POPULATE_WRITE
    enum { FEWEST_BYTES = 32 << 10 };
    if (size < FEWEST_BYTES)
        return;
    const size_t into_page = (uintptr_t)bytes % (size_t)sysconf(_SC_PAGESIZE);
    /* An older kernel refuses, and the pages then come one by one. */
    (void)madvise((char *)bytes - into_page, into_page + size, MADV_POPULATE_WRITE);
#else
    (void)bytes;
    (void)size;
#endif
}

void *array_new_to_fill(size_t count, size_t item_size)
{
    if (item_size > 0 && count > SIZE_MAX / item_size)
        return NULL;
    /* calloc would touch the pages first. */
    void *items = malloc(MAX(count * item_size, 1));
    if (!items)
        return NULL;
    memory_will_fill(items, count * item_size);
    return memset(items, 0, count * item_size);
}

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    size_t wanted = MAX(needed, *capacity + *capacity / 4 + 8);
    if (wanted > SIZE_MAX / item_size)
        return NULL;
    char *grown = realloc(items, wanted * item_size);
    if (!grown)
        return NULL;
    memset(grown + *capacity * item_size, 0, (wanted - *capacity) * item_size);
    *capacity = wanted;
    return grown;
}

void *array_grow_or_keep(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    void *grown = array_grow(items, capacity, needed, item_size);
    return grown ? grown : items;
}
