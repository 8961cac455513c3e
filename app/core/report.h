/* The owner's report on a deck: how often the guesser wins, what it misses, which questions are
 * hard or were not understood, and who disagrees with everyone else. docs/http.md describes its
 * JSON. */
#ifndef CORE_REPORT_H
#define CORE_REPORT_H

#include "core/core.h"

#include <jansson.h>

hunch_status report_on_deck(json_t **out, core *app, const actor *who, const char *name,
                            hunch_error *error);

#endif
