#include "store/receipts.h"

#include "store/sql/sql.h"

const char *receipt_row_result(store *db, const char *request)
{
    sql_rows *rows =
        sql_query(db, "SELECT result FROM receipt WHERE request = ?1", VALUES(TEXT(request)));
    return sql_next(db, rows) ? sql_text(rows, 0) : "";
}

void receipt_row_add(store *db, const char *request, const char *result, int64_t given_at)
{
    sql_run(db, "INSERT INTO receipt (request, result, given_at) VALUES (?1, ?2, ?3)",
            VALUES(TEXT(request), TEXT(result), NUMBER(given_at)));
}
