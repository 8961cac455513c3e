#include "base/memory.h"

#include <hunch/base.h>

#include <stdlib.h>
#include <string.h>

void hunch_free(void *text)
{
    free(text);
}

void *array_new(size_t count, size_t item_size)
{
    return calloc(MAX(count, 1), item_size);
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
