#include "base/map.h"

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

struct map_entry {
    UT_hash_handle hh;
    size_t value;
    char key[];
};

static struct map_entry *find(const map *table, const char *key, size_t size)
{
    struct map_entry *entry;
    HASH_FIND(hh, table->entries, key, (unsigned)size, entry);
    return entry;
}

size_t map_get_part(const map *table, const char *text, size_t size)
{
    const struct map_entry *entry = find(table, text, size);
    return entry ? entry->value : HUNCH_NONE;
}

size_t map_get(const map *table, const char *key)
{
    return map_get_part(table, key, strlen(key));
}

bool map_set(map *table, const char *key, size_t value)
{
    const size_t size = strlen(key);
    struct map_entry *entry = find(table, key, size);
    if (!entry) {
        entry = malloc(sizeof *entry + size + 1);
        if (!entry)
            return false;
        memcpy(entry->key, key, size + 1);
        HASH_ADD_KEYPTR(hh, table->entries, entry->key, (unsigned)size, entry);
        if (!entry->hh.tbl) { /* how uthash reports a failed allocation */
            free(entry);
            return false;
        }
    }
    entry->value = value;
    return true;
}

void map_remove(map *table, const char *key)
{
    struct map_entry *entry = find(table, key, strlen(key));
    if (entry) {
        HASH_DEL(table->entries, entry);
        free(entry);
    }
}

const struct map_entry *map_next(const map *table, const struct map_entry *cursor, const char **key,
                                 size_t *value)
{
    const struct map_entry *entry = cursor ? cursor->hh.next : table->entries;
    if (entry) {
        *key = entry->key;
        *value = entry->value;
    }
    return entry;
}

void map_free(map *table)
{
    struct map_entry *entry = table->entries;
    HASH_CLEAR(hh, table->entries);
    while (entry) {
        struct map_entry *next = entry->hh.next;
        free(entry);
        entry = next;
    }
}
