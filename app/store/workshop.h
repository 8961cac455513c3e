/* Editing a stored deck. Edits change its base, and name things and questions by key, so that two
 * people can edit at once. docs/http.md lists them. */
#ifndef STORE_WORKSHOP_H
#define STORE_WORKSHOP_H

#include "deck/deck.h"
#include "store/store.h"

#include <jansson.h>

/* An edit rewrites the base and compares every pair of things, so larger decks are edited as files.
 */
enum { WORKSHOP_MOST_THINGS = 6000, WORKSHOP_MOST_CELLS = 7000000 };

bool workshop_has_room(const hunch_deck *deck);

/* The deck as JSON, with what it was taught, where lessons fill only the cells that the base leaves
 * unknown. It has its "name", whether it "comes_back" as a built-in deck when it is removed, and
 * the "findings" of store_check_deck. */
hunch_status store_show_deck(json_t **out, store *db, const char *name, hunch_error *error);

/* Makes all of a list of edits, or none. What the owner should know of them is appended to `notes`.
 */
hunch_status store_edit_deck(json_t *notes, store *db, const char *name, const json_t *edits,
                             hunch_error *error);

#endif
