#include "store/built_in.h"

#include "base/embed.h"
#include "base/memory.h"
#include "base/random.h"
#include "format/deck_json.h"
#include "store/decks.h"
#include "store/sql.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

EMBED(things_deck, "things.json");
EMBED(animals_deck, "animals.json");
EMBED(faces_deck, "faces.json");

typedef struct built_in {
    const char *name, *start, *end;
} built_in;

static const built_in BUILT_INS[] = {
    {"things", things_deck_start, things_deck_end},
    {"animals", animals_deck_start, animals_deck_end},
    {"faces", faces_deck_start, faces_deck_end},
};

bool built_in_exists(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(BUILT_INS); i++)
        if (strcmp(BUILT_INS[i].name, name) == 0)
            return true;
    return false;
}

static bool is_settled(sql *db, const char *name, const char *fingerprint)
{
    return sql_scalar(db, "SELECT 1 FROM deck WHERE name = ?1 AND coalesce(built_in, ?2) = ?2",
                      VALUES(TEXT(name), TEXT(fingerprint)));
}

static hunch_status install(sql *db, const built_in *embedded, hunch_error *error)
{
    size_t size = (uintptr_t)embedded->end - (uintptr_t)embedded->start;
    char fingerprint[17];
    snprintf(fingerprint, sizeof fingerprint, "%016" PRIx64, hash_bytes(embedded->start, size));
    sql_begin(db, SQL_READ);
    bool settled = is_settled(db, embedded->name, fingerprint);
    TRY(sql_end(db, HUNCH_OK, error));
    if (settled)
        return HUNCH_OK;

    hunch_deck *deck;
    TRY(hunch_deck_new(&deck, error));
    hunch_status status = deck_read_json(deck, NULL, embedded->start, size, error);
    sql_begin(db, SQL_WRITE);
    if (status == HUNCH_OK && !is_settled(db, embedded->name, fingerprint))
        status = decks_write_base(db, embedded->name, deck, fingerprint, error);
    hunch_deck_free(deck);
    return sql_end(db, status, error);
}

hunch_status built_in_install(store *db, hunch_error *error)
{
    for (size_t i = 0; i < COUNT_OF(BUILT_INS); i++)
        TRY(install(db, &BUILT_INS[i], error));
    return HUNCH_OK;
}
