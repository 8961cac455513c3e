#include "core/receipts.h"

#include "store/receipts.h"

#include <stdio.h>

hunch_status receipt_find(char result[GAME_ID_SIZE], store *db, const char *request,
                          hunch_error *error)
{
    *result = '\0';
    if (!*request)
        return HUNCH_OK;
    store_begin(db, STORE_READ);
    snprintf(result, GAME_ID_SIZE, "%s", receipt_row_result(db, request));
    return store_end(db, HUNCH_OK, error);
}

hunch_status receipt_keep(store *db, const char *request, const char *result, int64_t now,
                          hunch_error *error)
{
    if (!*request)
        return HUNCH_OK;
    store_begin(db, STORE_WRITE_OWN);
    receipt_row_add(db, request, result, now);
    return store_end(db, HUNCH_OK, error);
}
