/* The lessons that an embedder's deck holds. The program keeps its own in the store.
 *
 * They stay text, as an export has them, each ended by a NUL. So they are written again as they
 * came, and each new guesser weighs them afresh, by the same ledger as the program's. */
#ifndef LEARN_HELD_H
#define LEARN_HELD_H

#include "deck/deck.h"

/* Keeps a lesson of an export, and adds what it teaches. One that makes no sense lies dormant.
 * After a failure the deck is fit only to be freed. */
hunch_status held_add(hunch_deck *deck, const struct json_t *lesson, hunch_error *error);

/* Steps through their texts, from a NULL `last`. NULL at the end. */
const char *held_next(const hunch_deck *deck, const char *last);

/* A copy of the deck, with the lessons counted into its cells. */
hunch_status held_pool(hunch_deck **out, const hunch_deck *deck, hunch_error *error);

#endif
