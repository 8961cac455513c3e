#include "store/built_in.h"

#include "base/embed.h"
#include "base/memory.h"
#include "built_in_decks.h"

#include <string.h>

#define EMBED_DECK(name)                                                                           \
    EMBED(name##_deck, #name ".json");                                                             \
    EMBED(name##_parts, #name ".prepared");                                                        \
    EMBED(name##_hash, #name ".fingerprint");
BUILT_IN_DECKS(EMBED_DECK)

#define LIST_DECK(name)                                                                            \
    {#name,           name##_deck_start, name##_deck_end, name##_hash_start, name##_parts_start,   \
     name##_parts_end},
static const built_in BUILT_INS[] = {BUILT_IN_DECKS(LIST_DECK)};

bool built_in_exists(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(BUILT_INS); i++)
        if (strcmp(BUILT_INS[i].name, name) == 0)
            return true;
    return false;
}

const char *built_in_prepared(size_t *size, const char *fingerprint)
{
    for (const built_in *each = BUILT_INS; each < BUILT_INS + COUNT_OF(BUILT_INS); each++) {
        if (strncmp(fingerprint, each->fingerprint, FINGERPRINT_DIGITS) == 0) {
            *size = (uintptr_t)each->parts_end - (uintptr_t)each->parts;
            return each->parts;
        }
    }
    return NULL;
}

const built_in *built_in_at(size_t index)
{
    return index < COUNT_OF(BUILT_INS) ? &BUILT_INS[index] : NULL;
}
