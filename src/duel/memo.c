#include "duel/memo.h"

#include <stdlib.h>

enum { FIRST_SLOTS = 1 << 9, GROWTH = 4, KIND_SHIFT = 14, VALUE_MASK = (1 << KIND_SHIFT) - 1 };

struct memo_words {
    uint64_t first, second;
};

/* The slot that holds the key, or the free one where it belongs. */
static size_t find_slot(const memo *table, memo_key key)
{
    uint64_t hash = (key.first ^ key.first >> 31) * 0x9E3779B97F4A7C15U + key.kind;
    hash = (hash ^ hash >> 29 ^ key.second) * 0xBF58476D1CE4E5B9U;
    hash = (hash ^ hash >> 32) * 0x94D049BB133111EBU;
    for (size_t slot = (size_t)(hash >> 32);; slot++) {
        slot &= table->slots - 1;
        const struct memo_words *words = &table->words[slot];
        if (!words->first || (words->first == key.first && words->second == key.second &&
                              table->entries[slot] >> KIND_SHIFT == key.kind))
            return slot;
    }
}

int memo_get(const memo *table, memo_key key)
{
    if (table->count == 0)
        return -1;
    size_t slot = find_slot(table, key);
    return table->words[slot].first ? table->entries[slot] & VALUE_MASK : -1;
}

static void insert(memo *table, memo_key key, unsigned value)
{
    size_t slot = find_slot(table, key);
    table->count += !table->words[slot].first;
    table->words[slot] = (struct memo_words){key.first, key.second};
    table->entries[slot] = (uint16_t)(key.kind << KIND_SHIFT | value);
}

static bool grow(memo *table)
{
    memo grown = {.slots = table->slots ? GROWTH * table->slots : FIRST_SLOTS};
    grown.words = calloc(grown.slots, sizeof *grown.words);
    grown.entries = calloc(grown.slots, sizeof *grown.entries);
    if (!grown.words || !grown.entries) {
        memo_free(&grown);
        return false;
    }
    for (size_t slot = 0; slot < table->slots; slot++) {
        const struct memo_words words = table->words[slot];
        const unsigned entry = table->entries[slot];
        if (words.first)
            insert(&grown, (memo_key){words.first, words.second, entry >> KIND_SHIFT},
                   entry & VALUE_MASK);
    }
    free(table->words);
    free(table->entries);
    table->words = grown.words;
    table->entries = grown.entries;
    table->slots = grown.slots;
    return true;
}

hunch_status memo_put(memo *table, memo_key key, unsigned value)
{
    if (table->count >= table->slots / 4 * 3 && !grow(table))
        return HUNCH_NO_MEMORY;
    insert(table, key, value);
    return HUNCH_OK;
}

void memo_free(memo *table)
{
    free(table->words);
    free(table->entries);
    *table = (memo){0};
}
