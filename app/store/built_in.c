#include "store/built_in.h"

#include "base/embed.h"
#include "base/memory.h"
#include "built_in_decks.h"

#ifdef __wasm__
#include "store/sql/hosted_files.h"
#endif

#include <stdlib.h>
#include <string.h>

#define EMBED_FINGERPRINT(name, whole) EMBED(name##_hash, #name ".fingerprint");
BUILT_IN_DECKS(EMBED_FINGERPRINT)

#ifdef __wasm__
/* A module must be small, so it has no JSON. Its host has the parts, of only the deck that is slow
 * to prepare. */
#define LIST_DECK(deck, whole) {#deck, #whole, .fingerprint = deck##_hash_start},
static const built_in BUILT_INS[] = {BUILT_IN_DECKS(LIST_DECK)};

const char *built_in_prepared(size_t *size, const char *fingerprint)
{
    static char *parts;
    const int file = hosted_file_find(HOSTED_PREPARED);
    if (file == NO_HOSTED_FILE || strncmp(fingerprint, things_hash_start, FINGERPRINT_DIGITS) != 0)
        return NULL;
    *size = (size_t)hosted_file_size(file);
    if (!parts && (parts = malloc(*size)))
        hosted_file_read(file, parts, (int)*size, 0);
    return parts;
}
#else
#define EMBED_DECK(name, whole)                                                                    \
    EMBED(name##_deck, #name ".json");                                                             \
    EMBED(name##_parts, #name ".prepared");
#define LIST_DECK(deck, whole)                                                                     \
    {#deck, #whole, deck##_deck_start, deck##_deck_end, deck##_hash_start},
#define LIST_PARTS(deck, whole) {deck##_hash_start, deck##_parts_start, deck##_parts_end},
BUILT_IN_DECKS(EMBED_DECK)

static const built_in BUILT_INS[] = {BUILT_IN_DECKS(LIST_DECK)};

const char *built_in_prepared(size_t *size, const char *fingerprint)
{
    static const struct {
        const char *fingerprint, *parts, *parts_end;
    } decks[] = {BUILT_IN_DECKS(LIST_PARTS)};
    for (size_t i = 0; i < COUNT_OF(decks); i++) {
        if (strncmp(fingerprint, decks[i].fingerprint, FINGERPRINT_DIGITS) == 0) {
            *size = (uintptr_t)decks[i].parts_end - (uintptr_t)decks[i].parts;
            return decks[i].parts;
        }
    }
    return NULL;
}
#endif

const built_in *built_in_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(BUILT_INS); i++)
        if (strcmp(BUILT_INS[i].name, name) == 0)
            return &BUILT_INS[i];
    return NULL;
}

const built_in *built_in_at(size_t index)
{
    return index < COUNT_OF(BUILT_INS) ? &BUILT_INS[index] : NULL;
}
