/* The results of requests, by the keys that clients gave them. Each function runs inside the
 * caller's transaction. */
#ifndef STORE_RECEIPTS_H
#define STORE_RECEIPTS_H

#include "store/store.h"

/* "" if there is none. It is lent until the next call or the transaction's end. */
const char *receipt_row_result(store *db, const char *request);
void receipt_row_add(store *db, const char *request, const char *result, int64_t given_at);

#endif
