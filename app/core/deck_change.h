/* Changing a deck once, however often the request for it is sent. For the core's own files. */
#ifndef CORE_DECK_CHANGE_H
#define CORE_DECK_CHANGE_H

#include "core/core.h"

typedef hunch_status deck_change(store *db, void *context, hunch_error *error);

/* Runs the change in a writing transaction, unless the request that `receipt` names has been
 * carried out already. With "" it always runs. */
hunch_status deck_change_once(core *app, const char *receipt, deck_change *change, void *context,
                              hunch_error *error);

#endif
