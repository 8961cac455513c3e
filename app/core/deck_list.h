/* The list of decks, with their sizes. */
#ifndef CORE_DECK_LIST_H
#define CORE_DECK_LIST_H

#include "core/core.h"

#include <jansson.h>

/* An array of {"name", "built_in", "lessons", "hidden", "things", "questions"} and any "think_of",
 * by name. Taught entries are counted. Only the owner sees hidden decks. With a language, which may
 * be NULL, a deck that is translated also has a "title". */
hunch_status deck_list(json_t **out, core *app, const actor *who, const char *language_tag,
                       hunch_error *error);

#endif
