/* Editing a stored deck. Edits change its base, and name things and questions by key, so that two
 * people can edit at once. docs/http.md lists them. */
#ifndef CORE_WORKSHOP_H
#define CORE_WORKSHOP_H

#include "store/store.h"

#include <jansson.h>

/* Makes all of a list of edits, or none. What the owner should know of them is appended to `notes`.
 */
hunch_status store_edit_deck(json_t *notes, store *db, const char *name, const json_t *edits,
                             hunch_error *error);

#endif
