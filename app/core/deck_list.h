/* The list of decks, with their sizes. */
#ifndef CORE_DECK_LIST_H
#define CORE_DECK_LIST_H

#include "store/store.h"

#include <jansson.h>

/* As store_list_decks, with each deck's "things" and "questions", taught ones included. */
hunch_status store_describe_decks(json_t **out, store *db, bool with_hidden, hunch_error *error);

#endif
