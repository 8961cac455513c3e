/* A yardstick for the things that players have taught, of which the base says nothing.
 *
 * The first lesson about such a thing founded it. Once a guest other than the founder has played it
 * too, the thing is contested: lessons about it are compared with the founder's answers, and with
 * what all of the base's most similar things agree on. */
#ifndef LEARN_FOUNDING_H
#define LEARN_FOUNDING_H

#include "deck/deck.h"
#include "learn/ledger.h"

/* Gives a question's cells in the base, one for each thing in the deck, until its next call. */
typedef hunch_status base_reader(const cell **out, void *context, size_t question,
                                 hunch_error *error);

/* All that follows a change to the ledger: the contested cells, comparisons and weights.
 * `read` must give `cells`, which this then writes to. */
hunch_status ledger_settle(ledger *book, const hunch_deck *deck, cell *cells, base_reader *read,
                           void *context, hunch_error *error);

#endif
