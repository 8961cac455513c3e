#include "store/built_in.h"

#include "base/embed.h"
#include "base/memory.h"
#include "built_in_decks.h"

#ifdef __wasm__
#include "store/sql/hosted_files.h"
#endif

#include <stdlib.h>
#include <string.h>

#define EMBED_FINGERPRINT(name) EMBED(name##_hash, #name ".fingerprint");
#define EMBED_PARTS(name) EMBED(name##_parts, #name ".prepared");
#define EMBED_JSON(name) EMBED(name##_deck, #name ".json");
#define LIST_PARTS(deck) {deck##_hash_start, deck##_parts_start, deck##_parts_end},

BUILT_IN_DECKS(EMBED_FINGERPRINT)

#ifdef __wasm__
/* A module must be small, so it has no JSON. Its host has the parts, of only the deck that is slow
 * to prepare. */
#define LIST_DECK(deck) {#deck, .fingerprint = deck##_hash_start},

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
#define LIST_DECK(deck) {#deck, deck##_deck_start, deck##_deck_end, deck##_hash_start},

BUILT_IN_DECKS(EMBED_JSON)
BUILT_IN_DECKS(EMBED_PARTS)
static const struct prepared_deck {
    const char *fingerprint, *parts, *parts_end;
} PREPARED[] = {BUILT_IN_DECKS(LIST_PARTS)};

const char *built_in_prepared(size_t *size, const char *fingerprint)
{
    for (const struct prepared_deck *each = PREPARED; each < PREPARED + COUNT_OF(PREPARED);
         each++) {
        if (strncmp(fingerprint, each->fingerprint, FINGERPRINT_DIGITS) == 0) {
            *size = (uintptr_t)each->parts_end - (uintptr_t)each->parts;
            return each->parts;
        }
    }
    return NULL;
}
#endif

static const built_in BUILT_INS[] = {BUILT_IN_DECKS(LIST_DECK)};

bool built_in_exists(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(BUILT_INS); i++)
        if (strcmp(BUILT_INS[i].name, name) == 0)
            return true;
    return false;
}

const built_in *built_in_at(size_t index)
{
    return index < COUNT_OF(BUILT_INS) ? &BUILT_INS[index] : NULL;
}
