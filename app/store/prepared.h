/* The rows of a deck's prepared parts, each stamped with the revision of the base that it was made
 * from. Transactions and what is lent are as in store/decks.h. */
#ifndef STORE_PREPARED_H
#define STORE_PREPARED_H

#include "store/store.h"

bool prepared_row_find(const void **bytes, size_t *size, store *db, int64_t deck, size_t part,
                       int64_t stamp);
void prepared_row_insert(store *db, int64_t deck, size_t part, int64_t stamp, const void *bytes,
                         size_t size);
void prepared_rows_remove(store *db, int64_t deck);

#endif
