/* Small helpers for arrays. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* Like calloc, but NULL always means failure, even for no items. */
void *array_new(size_t count, size_t item_size);

/* The same, for an array that is about to be filled whole. */
void *array_new_to_fill(size_t count, size_t item_size);

/* Says that this memory is about to be written. Where the system can, it then provides all of the
 * pages at once, which is quicker than a fault for each. */
void memory_will_fill(void *bytes, size_t size);

/* Returns the array with room for `needed` items, the new ones zeroed, and raises `capacity`.
 * Returns NULL, with the array untouched, if there is no memory. */
void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

/* The same for an array and its capacity where they are. False if there is no memory. */
#define ARRAY_RESERVE(items, capacity, needed)                                                     \
    ((needed) <= (capacity) ||                                                                     \
     ((items) = array_grow_or_keep((items), &(capacity), (needed), sizeof *(items)),               \
      (needed) <= (capacity)))
void *array_grow_or_keep(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
