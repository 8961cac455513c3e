/* Generated decks. Things come in families of about 50 that share most of their traits, and
 * families in clans of 20. Some traits are common and most are rare. */
#ifndef BENCH_FAMILIES_H
#define BENCH_FAMILIES_H

#include "deck/deck.h"

hunch_deck *families_deck(size_t things, size_t questions);

/* The same deck as a CSV table, without holding it in memory. */
void families_write(const char *path, size_t things, size_t questions);

#endif
