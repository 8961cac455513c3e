#include "store/prepared.h"

#include "store/sql/sql.h"

bool prepared_row_find(const void **bytes, size_t *size, store *db, int64_t deck, size_t part,
                       int64_t stamp)
{
    sql_rows *rows =
        sql_query(db, "SELECT bytes FROM prepared WHERE deck = ?1 AND part = ?2 AND stamp = ?3",
                  VALUES(NUMBER(deck), NUMBER(part), NUMBER(stamp)));
    if (!sql_next(db, rows))
        return false;
    *bytes = sql_blob(rows, 0, size);
    return true;
}

void prepared_row_insert(store *db, int64_t deck, size_t part, int64_t stamp, const void *bytes,
                         size_t size)
{
    sql_run(db, "INSERT INTO prepared (deck, part, stamp, bytes) VALUES (?1, ?2, ?3, ?4)",
            VALUES(NUMBER(deck), NUMBER(part), NUMBER(stamp), BLOB(bytes, size)));
}

void prepared_rows_remove(store *db, int64_t deck)
{
    sql_run(db, "DELETE FROM prepared WHERE deck = ?1", VALUES(NUMBER(deck)));
}
