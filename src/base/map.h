/* A hash table from texts to indices. It copies its keys. Start from {0}. */
#ifndef BASE_MAP_H
#define BASE_MAP_H

#include "base/arena.h"

#include <hunch/base.h>

typedef struct map {
    struct map_slot *slots;
    size_t slot_count, count;
    struct map_entry *oldest, *newest;
    /* If this is set before the first key is added, the entries are taken from it, which is
     * quicker. They then last as long as it does, even when they are removed. */
    arena *lender;
} map;

/* HUNCH_NONE if the key is absent. */
size_t map_get(const map *table, const char *key);

static inline bool map_has(const map *table, const char *key)
{
    return map_get(table, key) != HUNCH_NONE;
}

/* As map_get, for the first `size` bytes of a text. */
size_t map_get_part(const map *table, const char *text, size_t size);

/* Adds the key or replaces its value. False if there is no memory. */
bool map_set(map *table, const char *key, size_t value);

/* Adds the entries of another table, in their order. False if there is no memory. */
bool map_add_all(map *table, const map *from);

void map_remove(map *table, const char *key);

/* Steps through the entries, oldest first, from a NULL cursor. NULL at the end. */
const struct map_entry *map_next(const map *table, const struct map_entry *cursor, const char **key,
                                 size_t *value);

void map_free(map *table);

#endif
