/* Renaming, removing and sharing a deck. */
#ifndef CORE_DECKS_H
#define CORE_DECKS_H

#include "core/core.h"
#include "core/deck_access.h"

/* Links and games under way go on finding it by its old name, until another deck takes that. */
hunch_status deck_rename(core *app, const actor *who, const char *name, const char *wanted,
                         hunch_error *error);

/* Removes a deck with its lessons. If a built-in deck has that name, it comes back as new. */
hunch_status deck_remove(core *app, const actor *who, const char *name, hunch_error *error);
bool deck_comes_back(const char *name);

/* Hides a deck from all who lack its key, or shows it. One that is hidden keeps its key. */
hunch_status deck_set_hidden(core *app, const actor *who, const char *name, bool is_hidden,
                             hunch_error *error);

/* All but the owner need a hidden deck's `key`, which may be NULL. */
hunch_status deck_find_link(deck_link *out, core *app, const actor *who, const char *name,
                            const char *key, hunch_error *error);

#endif
