#include "store/pictures.h"

#include "store/sql/sql.h"

bool picture_row_find(picture_row *out, store *db, const char *id)
{
    sql_rows *rows =
        sql_query(db, "SELECT type, bytes FROM picture WHERE id = ?1", VALUES(TEXT(id)));
    if (!sql_next(db, rows))
        return false;
    out->type = sql_text(rows, 0);
    out->bytes = sql_blob(rows, 1, &out->size);
    return true;
}

bool picture_row_exists(store *db, const char *id)
{
    return sql_scalar(db, "SELECT 1 FROM picture WHERE id = ?1", VALUES(TEXT(id)));
}

void picture_row_insert(store *db, const char *id, const picture_row *picture)
{
    sql_run(db, "INSERT INTO picture (id, type, bytes) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING",
            VALUES(TEXT(id), TEXT(picture->type), BLOB(picture->bytes, picture->size)));
}

void pictures_sweep(store *db)
{
    sql_run(
        db,
        "DELETE FROM picture WHERE id NOT IN (SELECT picture FROM base_thing WHERE picture <> '')",
        NULL);
}
