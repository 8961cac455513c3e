#include "store/built_in.h"

#include "base/embed.h"
#include "base/memory.h"
#include "built_in_decks.h"
#include "format/deck_json.h"
#include "store/decks.h"
#include "store/sql/sql.h"

#include <string.h>

#define EMBED_DECK(name)                                                                           \
    EMBED(name##_deck, #name ".json");                                                             \
    EMBED(name##_parts, #name ".prepared");                                                        \
    EMBED(name##_hash, #name ".fingerprint");
BUILT_IN_DECKS(EMBED_DECK)

enum { FINGERPRINT_DIGITS = 16 };

typedef struct built_in {
    const char *name, *start, *end;
    const char *fingerprint; /* has no closing NUL */
    const char *parts, *parts_end;
} built_in;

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

static bool is_settled(sql *db, const char *name, const char *fingerprint)
{
    return sql_scalar(db, "SELECT 1 FROM deck WHERE name = ?1 AND coalesce(built_in, ?2) = ?2",
                      VALUES(TEXT(name), TEXT(fingerprint)));
}

static hunch_status install(sql *db, const built_in *embedded, hunch_error *error)
{
    size_t size = (uintptr_t)embedded->end - (uintptr_t)embedded->start;
    char fingerprint[FINGERPRINT_DIGITS + 1] = "";
    memcpy(fingerprint, embedded->fingerprint, FINGERPRINT_DIGITS);
    store_begin(db, STORE_READ);
    bool settled = is_settled(db, embedded->name, fingerprint);
    TRY(store_end(db, HUNCH_OK, error));
    if (settled)
        return HUNCH_OK;

    hunch_deck *deck;
    TRY(hunch_deck_new(&deck, error));
    hunch_status status = deck_read_json(deck, NULL, embedded->start, size, error);
    store_begin(db, STORE_WRITE);
    if (status == HUNCH_OK && !is_settled(db, embedded->name, fingerprint))
        status = decks_write_base(db, embedded->name, deck, fingerprint, error);
    hunch_deck_free(deck);
    return store_end(db, status, error);
}

hunch_status built_in_install(store *db, hunch_error *error)
{
    for (size_t i = 0; i < COUNT_OF(BUILT_INS); i++)
        TRY(install(db, &BUILT_INS[i], error));
    return HUNCH_OK;
}
