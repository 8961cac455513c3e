/* A deck as it is handed to other people, with nothing about who played it. The caller frees it,
 * and its pictures are still the store's ids. For the core's own files. */
#ifndef CORE_HANDOUT_H
#define CORE_HANDOUT_H

#include "store/store.h"

#include <hunch/deck.h>

/* As it plays today: what the live lessons have taught is part of it. */
hunch_status handout_load(hunch_deck **out, store *db, const char *name, hunch_error *error);

/* As its author made it, which is the same on every device that has it. */
hunch_status handout_load_base(hunch_deck **out, store *db, const char *name, hunch_error *error);

#endif
