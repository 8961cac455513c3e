/* The questions that a stored deck's live lessons answer, and that its next table lacks. */
#ifndef CORE_UNASKED_H
#define CORE_UNASKED_H

#include "deck/deck.h"
#include "store/store.h"

typedef struct unasked_questions {
    size_t count;
    char first[100]; /* its text, perhaps cut short */
} unasked_questions;

/* Runs inside a transaction. There are none if no deck has that name yet. */
hunch_status unasked_find(unasked_questions *out, store *db, const char *name,
                          const hunch_deck *next, hunch_error *error);

#endif
