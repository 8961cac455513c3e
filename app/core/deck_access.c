#include "core/deck_access.h"

#include "base/text.h"
#include "deck/phrasebook.h"
#include "store/base.h"
#include "store/built_in.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAMES_SUGGESTED = 20 };

hunch_status name_check(const char *name, hunch_error *error)
{
    char *tidied;
    TRY(text_tidy(&tidied, name, "the name", error));
    bool is_tidy = strcmp(tidied, name) == 0;
    free(tidied);
    if (!is_tidy || strlen(name) > LONGEST_DECK_NAME || strchr(name, '/') || *name == '-' ||
        !name[strspn(name, ".")])
        return FAIL(error, HUNCH_INVALID,
                    "\"%.100s\" will not do as a name: use up to %d bytes, with no slash, no "
                    "leading dash and no stray spaces",
                    name, LONGEST_DECK_NAME);
    return HUNCH_OK;
}

static hunch_status fail_missing(store *db, const char *name, hunch_error *error)
{
    buffer names = {0};
    deck_cursor *rows = deck_rows_names(db, NAMES_SUGGESTED);
    for (const char *other; (other = deck_rows_next_name(db, rows));)
        buffer_format(&names, "%s%s", names.size ? ", " : translated("; try "), other);
    error_set(error, "there is no deck named \"%.100s\"%s", name, buffer_text(&names));
    buffer_free(&names);
    return HUNCH_NOT_FOUND;
}

hunch_status decks_find(deck_row *out, store *db, const char *name, hunch_error *error)
{
    return deck_row_find(out, db, name) ? HUNCH_OK : fail_missing(db, name, error);
}

hunch_status decks_follow(deck_row *out, store *db, const char *name, hunch_error *error)
{
    return deck_row_follow(out, db, name) ? HUNCH_OK : fail_missing(db, name, error);
}

bool decks_is_hidden(store *db, int64_t id)
{
    deck_details stored;
    return deck_row_details(&stored, db, id) && *stored.link_key;
}

hunch_status decks_hide(store *db, const char *name, const char *key, hunch_error *error)
{
    deck_row deck;
    TRY(decks_find(&deck, db, name, error));
    if (!*key || !decks_is_hidden(db, deck.id))
        deck_row_set_key(db, deck.id, key);
    return HUNCH_OK;
}

static bool opens(const char *key, const char *shown)
{
    return !*key || !shown ||
           (strlen(shown) == strlen(key) && sodium_memcmp(key, shown, strlen(key)) == 0);
}

static bool is_built_in(store *db, const char *name)
{
    deck_row deck;
    deck_details stored;
    return deck_row_find(&deck, db, name) && deck_row_details(&stored, db, deck.id) &&
           stored.fingerprint;
}

const char *decks_whole_of(store *db, const char *name)
{
    const built_in *listed = built_in_find(name);
    const bool is_topic = listed && strcmp(listed->whole, name) != 0;
    return is_topic && is_built_in(db, name) && is_built_in(db, listed->whole) ? listed->whole
                                                                               : NULL;
}

static hunch_status read_link(deck_link *out, store *db, const char *name, const char *shown,
                              hunch_error *error)
{
    deck_row deck;
    deck_details stored;
    if (!deck_row_follow(&deck, db, name) || !deck_row_details(&stored, db, deck.id) ||
        !opens(stored.link_key, shown))
        return fail_missing(db, name, error);
    snprintf(out->key, sizeof out->key, "%s", stored.link_key);
    snprintf(out->language, sizeof out->language, "%s", stored.language);
    out->turns = stored.turns ? stored.turns : USUAL_TURNS;
    out->is_consensus = stored.is_consensus;
    out->whole = decks_whole_of(db, name);
    return HUNCH_OK;
}

hunch_status decks_open(deck_link *out, store *db, const char *name, const char *shown,
                        hunch_error *error)
{
    *out = (deck_link){.turns = USUAL_TURNS};
    store_begin(db, STORE_READ);
    return store_end(db, read_link(out, db, name, shown, error), error);
}

hunch_status decks_copy_phrasebook(hunch_deck *to, store *db, const char *name, hunch_error *error)
{
    deck_row deck;
    store_begin(db, STORE_READ);
    const char *whole = decks_whole_of(db, name);
    const char *text =
        deck_row_follow(&deck, db, whole ? whole : name) ? base_phrasebook(db, deck.id) : NULL;
    return store_end(db, deck_set_phrasebook(to, text, error), error);
}
