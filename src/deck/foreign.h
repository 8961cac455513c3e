/* Entries of a built-in deck that have no words in its language. A thing that was taught in Spanish
 * is stored as "ornitorrinco [es]", and so needs no field of its own in lessons, files or tables.
 * Games in other languages leave it out until it has a name there: "ornithorynque [fr]". */
#ifndef DECK_FOREIGN_H
#define DECK_FOREIGN_H

#include "base/excerpt.h"
#include "deck/part.h"

/* The number of the language that a text is marked with, or HUNCH_NONE. `words` is the rest. */
size_t foreign_read_mark(excerpt *words, excerpt text);

void foreign_add_marked(buffer *out, const char *words, const char *language_tag);

/* Also leaves out each entry that is marked for another language than the deck's. */
hunch_status filter_add_foreign(deck_filter *filter, const hunch_deck *deck, hunch_error *error);

/* Trades the deck for one without those entries. After a failure it is as it was. */
hunch_status deck_drop_foreign(hunch_deck **deck, hunch_error *error);

#endif
