/* Arrays that several owners hold at once, on any threads. The last to let go frees it. An owner
 * may write to one only while nobody else holds it, which shared_own sees to. */
#ifndef BASE_SHARED_H
#define BASE_SHARED_H

#include <stdbool.h>
#include <stddef.h>

/* Zeroed, and at the start of a cache line. NULL if there is no memory. */
void *shared_new(size_t count, size_t item_size);

/* Adds an owner and returns the array. All of the functions below take NULL as an empty array. */
void *shared_keep(void *items);
void shared_release(void *items);

/* For items that own something themselves: the last owner calls `clear` before the array goes. */
void shared_release_with(void *items, void (*clear)(void *items));

bool shared_has_others(const void *items);

/* In bytes. */
size_t shared_size(const void *items);

/* Trades an array for one of at least `count` items that the caller alone holds: the same one if
 * it will do, or else a copy with the new items zeroed. Returns NULL, and the caller still holds
 * the old one, if there is no memory. */
void *shared_own(void *items, size_t count, size_t item_size);

#endif
