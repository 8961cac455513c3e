/* Editing a stored deck. Edits change its base, and name things and questions by key, so that two
 * people can edit at once. docs/http.md lists them. */
#ifndef CORE_WORKSHOP_H
#define CORE_WORKSHOP_H

#include "core/core.h"

#include <jansson.h>

/* Makes all of a list of edits, or none. What the owner should know of them is appended to `notes`.
 * `receipt` names the request, so that it is carried out once, or is "". */
hunch_status workshop_edit(json_t *notes, core *app, const actor *who, const char *name,
                           const json_t *edits, const char *receipt, hunch_error *error);

#endif
