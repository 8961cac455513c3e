#include "store/settings.h"

#include "store/sql/sql.h"

setting_cursor *setting_rows_list(store *db)
{
    return sql_query(db, "SELECT name, value FROM setting", NULL);
}

bool setting_rows_next(setting_row *out, store *db, setting_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (setting_row){sql_text(rows, 0), sql_text(rows, 1)};
    return true;
}

void setting_row_put(store *db, const char *name, const char *value, bool replace)
{
    sql_run(db,
            "INSERT INTO setting (name, value) VALUES (?1, ?2)"
            " ON CONFLICT (name) DO UPDATE SET value = ?2 WHERE ?3 = 1",
            VALUES(TEXT(name), TEXT(value), NUMBER(replace)));
}
