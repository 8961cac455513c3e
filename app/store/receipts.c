#include "store/receipts.h"

#include "store/sql/sql.h"

#include <stdio.h>

hunch_status store_find_receipt(char result[GAME_ID_SIZE], store *db, const char *request,
                                hunch_error *error)
{
    *result = '\0';
    if (!*request)
        return HUNCH_OK;
    store_begin(db, STORE_READ);
    sql_rows *rows =
        sql_query(db, "SELECT result FROM receipt WHERE request = ?1", VALUES(TEXT(request)));
    if (sql_next(db, rows))
        snprintf(result, GAME_ID_SIZE, "%s", sql_text(rows, 0));
    return store_end(db, HUNCH_OK, error);
}

hunch_status store_keep_receipt(store *db, const char *request, const char *result, int64_t now,
                                hunch_error *error)
{
    if (!*request)
        return HUNCH_OK;
    store_begin(db, STORE_WRITE_OWN);
    sql_run(db, "INSERT INTO receipt (request, result, given_at) VALUES (?1, ?2, ?3)",
            VALUES(TEXT(request), TEXT(result), NUMBER(now)));
    return store_end(db, HUNCH_OK, error);
}
