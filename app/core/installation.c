#include "core/installation.h"

#include "core/base_write.h"
#include "core/digest.h"
#include "core/knowledge.h"
#include "format/deck_json.h"
#include "store/built_in.h"
#include "store/decks.h"

#include <string.h>

/* Whether the stored deck of that name is this very one, or the user's own. */
static bool is_settled(store *db, const char *name, const char *fingerprint)
{
    deck_row deck;
    deck_details stored;
    return deck_row_find(&deck, db, name) && deck_row_details(&stored, db, deck.id) &&
           (!stored.fingerprint || strcmp(stored.fingerprint, fingerprint) == 0);
}

static hunch_status read_embedded(hunch_deck **out, const built_in *embedded, hunch_error *error)
{
    const size_t size = (uintptr_t)embedded->end - (uintptr_t)embedded->start;
    TRY(hunch_deck_new(out, error));
    return deck_read_json(*out, NULL, embedded->start, size, error);
}

static hunch_status read_beside(hunch_deck **out, const char *name, hunch_error *error)
{
    store *source;
    TRY(store_open_to_read(&source, BUILT_IN_DATABASE, error));
    const hunch_status status = knowledge_load_deck(out, source, name, KNOWLEDGE_BASE, error);
    store_close(source);
    return status;
}

static hunch_status install(store *db, const built_in *embedded, hunch_error *error)
{
    char fingerprint[FINGERPRINT_DIGITS + 1] = "";
    memcpy(fingerprint, embedded->fingerprint, FINGERPRINT_DIGITS);
    store_begin(db, STORE_READ);
    bool is_current = is_settled(db, embedded->name, fingerprint);
    TRY(store_end(db, HUNCH_OK, error));
    /* A host fetches the decks only once they have been missed, and then has this done again. */
    if (is_current || (!embedded->start && !store_may_exist(BUILT_IN_DATABASE)))
        return HUNCH_OK;

    hunch_deck *deck = NULL;
    hunch_status status = embedded->start ? read_embedded(&deck, embedded, error)
                                          : read_beside(&deck, embedded->name, error);
    store_begin(db, STORE_WRITE);
    if (status == HUNCH_OK && !is_settled(db, embedded->name, fingerprint))
        status = base_write(db, embedded->name, deck, NULL, fingerprint, error);
    hunch_deck_free(deck);
    return store_end(db, status, error);
}

hunch_status built_in_install(store *db, hunch_error *error)
{
    for (size_t i = 0; built_in_at(i); i++)
        TRY(install(db, built_in_at(i), error));
    return HUNCH_OK;
}

static hunch_status bring_up_to_date(store *db, hunch_error *error)
{
    TRY(digests_complete(db, error));
    return built_in_install(db, error);
}

hunch_status core_open_store(store **out, const char *place, hunch_error *error)
{
    store *db;
    TRY(store_open(&db, place, error));
    /* A read-only database plays with the decks that it has. */
    const hunch_status status =
        store_check_writable(db, NULL) == HUNCH_OK ? bring_up_to_date(db, error) : HUNCH_OK;
    if (status == HUNCH_OK)
        *out = db;
    else
        store_close(db);
    return status;
}
