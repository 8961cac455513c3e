/* Open addressing: a key is in the first free slot from where its hash points. The number of slots
 * is a power of two, and a quarter stay free. The entries also form a list, in the order of adding.
 */
#include "base/map.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

struct map_entry {
    struct map_entry *older, *newer;
    size_t value;
    char key[];
};

/* With the hash here, neither a search nor growing has to visit the entries of other keys. */
struct map_slot {
    struct map_entry *entry; /* NULL if the slot is free */
    uint32_t hash, key_size;
};

static uint32_t hash_of(const char *key, size_t size)
{
    return (uint32_t)rng_next(&(rng){hash_bytes(key, size)});
}

/* The key's slot, or else the free one where it belongs. The table has slots. */
static struct map_slot *slot_of(const map *table, const char *key, size_t size, uint32_t hash)
{
    for (size_t at = hash;; at++) {
        struct map_slot *slot = &table->slots[at & (table->slot_count - 1)];
        if (!slot->entry || (slot->hash == hash && slot->key_size == size &&
                             memcmp(slot->entry->key, key, size) == 0))
            return slot;
    }
}

static struct map_slot *find(const map *table, const char *key, size_t size)
{
    struct map_slot *slot = table->count ? slot_of(table, key, size, hash_of(key, size)) : NULL;
    return slot && slot->entry ? slot : NULL;
}

static bool grow(map *table)
{
    const size_t count = MAX(2 * table->slot_count, 8);
    struct map_slot *slots = array_new_to_fill(count, sizeof *slots);
    if (!slots)
        return false;
    for (size_t old = 0; old < table->slot_count; old++) {
        if (!table->slots[old].entry)
            continue;
        size_t at = table->slots[old].hash;
        while (slots[at & (count - 1)].entry)
            at++;
        slots[at & (count - 1)] = table->slots[old];
    }
    free(table->slots);
    table->slots = slots;
    table->slot_count = count;
    return true;
}

size_t map_get_part(const map *table, const char *text, size_t size)
{
    const struct map_slot *slot = find(table, text, size);
    return slot ? slot->entry->value : HUNCH_NONE;
}

size_t map_get(const map *table, const char *key)
{
    return map_get_part(table, key, strlen(key));
}

bool map_set(map *table, const char *key, size_t value)
{
    const size_t size = strlen(key);
    const uint32_t hash = hash_of(key, size);
    struct map_slot *slot = table->slot_count ? slot_of(table, key, size, hash) : NULL;
    if (slot && slot->entry) {
        slot->entry->value = value;
        return true;
    }
    if (!slot || 4 * (table->count + 1) > 3 * table->slot_count) {
        if (!grow(table))
            return false;
        slot = slot_of(table, key, size, hash);
    }
    const size_t bytes = sizeof(struct map_entry) + size + 1;
    struct map_entry *entry = table->lender ? arena_take(table->lender, bytes) : malloc(bytes);
    if (!entry)
        return false;
    *entry = (struct map_entry){.older = table->newest, .value = value};
    memcpy(entry->key, key, size + 1);
    *slot = (struct map_slot){entry, hash, (uint32_t)size};
    *(table->newest ? &table->newest->newer : &table->oldest) = entry;
    table->newest = entry;
    table->count++;
    return true;
}

/* A search stops at a free slot, so the slots after it move back if their searches pass it. */
static void free_slot(map *table, size_t hole)
{
    const size_t mask = table->slot_count - 1;
    for (size_t at = (hole + 1) & mask; table->slots[at].entry; at = (at + 1) & mask) {
        if (((at - table->slots[at].hash) & mask) >= ((at - hole) & mask)) {
            table->slots[hole] = table->slots[at];
            hole = at;
        }
    }
    table->slots[hole].entry = NULL;
}

bool map_add_all(map *table, const map *from)
{
    const char *key;
    size_t value;
    for (const struct map_entry *entry = NULL; (entry = map_next(from, entry, &key, &value));)
        if (!map_set(table, key, value))
            return false;
    return true;
}

void map_remove(map *table, const char *key)
{
    const struct map_slot *slot = find(table, key, strlen(key));
    if (!slot)
        return;
    struct map_entry *entry = slot->entry;
    *(entry->older ? &entry->older->newer : &table->oldest) = entry->newer;
    *(entry->newer ? &entry->newer->older : &table->newest) = entry->older;
    free_slot(table, (size_t)(slot - table->slots));
    table->count--;
    if (!table->lender)
        free(entry);
}

const struct map_entry *map_next(const map *table, const struct map_entry *cursor, const char **key,
                                 size_t *value)
{
    const struct map_entry *entry = cursor ? cursor->newer : table->oldest;
    if (entry) {
        *key = entry->key;
        *value = entry->value;
    }
    return entry;
}

void map_free(map *table)
{
    for (struct map_entry *entry = table->oldest, *next; entry && !table->lender; entry = next) {
        next = entry->newer;
        free(entry);
    }
    free(table->slots);
    *table = (map){0};
}
