/* A deck as it is handed to other people: as it plays today, with nothing about who played it. */
#ifndef CORE_HANDOUT_H
#define CORE_HANDOUT_H

#include "store/store.h"

#include <hunch/deck.h>

/* What the live lessons have taught is part of the deck, which the caller frees. Its pictures are
 * still the store's ids. For the core's own files. */
hunch_status handout_load(hunch_deck **out, store *db, const char *name, hunch_error *error);

#endif
