#include "core/deck_change.h"

#include "core/receipts.h"

static hunch_status commit(store *db, deck_change *change, void *context, hunch_error *error)
{
    store_begin(db, STORE_WRITE);
    return store_end(db, change(db, context, error), error);
}

hunch_status deck_change_once(core *app, const char *receipt, deck_change *change, void *context,
                              hunch_error *error)
{
    store *db = app->db;
    char result[GAME_ID_SIZE];
    if (!*receipt)
        return commit(db, change, context, error);
    TRY(receipt_find(result, db, receipt, error));
    if (*result)
        return HUNCH_OK;
    store_begin_unit(db);
    hunch_status status = commit(db, change, context, error);
    if (status == HUNCH_OK)
        status = receipt_keep(db, receipt, "done", app->now(), error);
    return store_end_unit(db, status, error);
}
