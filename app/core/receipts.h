/* A client that got no reply cannot know whether its request was carried out. A receipt, kept in
 * the same unit as the request's work, lets it ask again without doing the work twice. Receipts
 * last as long as games. For the core's own files. */
#ifndef CORE_RECEIPTS_H
#define CORE_RECEIPTS_H

#include "store/games.h"

/* Gives the result that was kept for the request, or "". A request of "" has no receipt. */
hunch_status receipt_find(char result[GAME_ID_SIZE], store *db, const char *request,
                          hunch_error *error);
hunch_status receipt_keep(store *db, const char *request, const char *result, int64_t now,
                          hunch_error *error);

#endif
