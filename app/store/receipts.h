/* A client that got no reply cannot know whether its request was carried out. A receipt, kept in
 * the same transaction as the request's work, lets it ask again without doing the work twice.
 * Receipts last as long as games. */
#ifndef STORE_RECEIPTS_H
#define STORE_RECEIPTS_H

#include "store/games.h"

/* Gives the result that was kept for the request, or "". A request of "" has no receipt. */
hunch_status store_find_receipt(char result[GAME_ID_SIZE], store *db, const char *request,
                                hunch_error *error);
hunch_status store_keep_receipt(store *db, const char *request, const char *result, int64_t now,
                                hunch_error *error);

#endif
