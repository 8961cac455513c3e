#include "core/decks.h"

#include "core/installation.h"
#include "store/built_in.h"
#include "store/pictures.h"

static hunch_status change_name(store *db, const char *name, const char *wanted, hunch_error *error)
{
    deck_row deck, other;
    deck_details stored;
    TRY(decks_follow(&deck, db, name, error));
    TRY(name_check(wanted, error));
    if (deck_row_details(&stored, db, deck.id) && stored.fingerprint)
        return FAIL(error, HUNCH_INVALID,
                    "a built-in deck keeps its name; export it, and import that under another");
    if (deck_row_find(&other, db, wanted) && other.id != deck.id)
        return FAIL(error, HUNCH_CONFLICT, "there is a deck named \"%s\" already", wanted);
    deck_row_rename(db, deck.id, wanted);
    return HUNCH_OK;
}

hunch_status deck_rename(core *app, const actor *who, const char *name, const char *wanted,
                         hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    store_begin(app->db, STORE_WRITE);
    TRY(store_end(app->db, change_name(app->db, name, wanted, error), error));
    return built_in_install(app->db, error);
}

hunch_status deck_remove(core *app, const actor *who, const char *name, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    deck_row deck;
    store_begin(app->db, STORE_WRITE);
    const hunch_status status = decks_find(&deck, app->db, name, error);
    if (status == HUNCH_OK) {
        deck_row_remove(app->db, deck.id);
        pictures_sweep(app->db);
    }
    TRY(store_end(app->db, status, error));
    return built_in_install(app->db, error);
}

bool deck_comes_back(const char *name)
{
    return built_in_find(name) != NULL;
}

hunch_status deck_set_hidden(core *app, const actor *who, const char *name, bool is_hidden,
                             hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    char key[TOKEN_SIZE] = "";
    if (is_hidden)
        core_token(key, app);
    store_begin(app->db, STORE_WRITE);
    return store_end(app->db, decks_hide(app->db, name, key, error), error);
}

hunch_status deck_find_link(deck_link *out, core *app, const actor *who, const char *name,
                            const char *key, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_PLAYER, error));
    if (who->role == ACTOR_OWNER)
        return decks_open(out, app->db, name, NULL, error);
    const hunch_status status = decks_open(out, app->db, name, key ? key : "", error);
    return status == HUNCH_NOT_FOUND
               ? FAIL(error, status, "this link leads to no deck; ask for a new one")
               : status;
}
