/* A key: the question tree that tells a deck's things apart with the fewest questions on average,
 * when each is equally likely.
 *
 * A question is asked only where some thing is sure to say yes and another no. A thing whose cell
 * is doubtful or unknown goes down both branches, each half the time. Things that no such question
 * parts are named together at a leaf. */
#ifndef KEY_KEY_H
#define KEY_KEY_H

#include "base/progress.h"
#include "deck/deck.h"
#include "tree/tree.h"

#include <hunch/key.h>

enum { KEY_MOST_PROVEN = 64, KEY_BUDGET = 1000000 /* positions of the exact search */ };

typedef enum key_method {
    KEY_PROVEN,
    KEY_TOO_MANY,   /* by look-ahead, since more than KEY_MOST_PROVEN things differ */
    KEY_OVER_BUDGET /* by look-ahead, since the search gave up */
} key_method;

typedef struct key_figures {
    key_method method;
    double mean_questions;
    double entropy_bound; /* what the leaf tells of the thing, in bits: no such key asks fewer */
    size_t leaves, twin_leaves;
} key_figures;

hunch_status key_build(hunch_tree **out, key_figures *figures, const hunch_deck *deck,
                       size_t budget, progress *listener, hunch_error *error);

#endif
