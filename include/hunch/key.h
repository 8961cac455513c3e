/* A key is the tree of questions that tells a deck's things apart, with few questions on average.
 *
 * base.h has the rules for errors, ownership and threads. */
#ifndef HUNCH_KEY_H
#define HUNCH_KEY_H

#include "deck.h"
#include "tree.h"

typedef struct hunch_key_figures {
    double mean_questions; /* if each thing is equally likely */
    double entropy_bound;  /* no key asks fewer on average */
    bool is_proven;        /* no key is better. This is searched for up to 64 things */
} hunch_key_figures;

/* Builds a key from the deck's cells. A thing with a doubtful cell is found down both branches, and
 * things that no question parts share an answer. `figures` may be NULL. Free the key with
 * hunch_tree_free. It keeps nothing of the deck.
 *
 * HUNCH_INVALID    the deck has no things
 * HUNCH_TOO_LARGE  the key would be beyond a tree's limits */
HUNCH_API hunch_status hunch_key_build(hunch_tree **out, hunch_key_figures *figures,
                                       const hunch_deck *deck, hunch_error *error);

#endif
