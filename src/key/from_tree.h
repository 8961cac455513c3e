/* From a tree to a deck. */
#ifndef KEY_FROM_TREE_H
#define KEY_FROM_TREE_H

#include "deck/deck.h"
#include "tree/tree.h"

/* Fills an empty deck. Answers and questions that repeat are merged. A thing is sure of the
 * questions on its paths, or has "maybe" where two of them disagree, and knows no others. `leaves`
 * counts the answers that have a name. */
hunch_status deck_add_tree(hunch_deck *deck, size_t *leaves, const hunch_tree *tree,
                           hunch_error *error);

#endif
