#include "store/settings.h"

#include "store/sql/sql.h"
#include "json/values.h"

hunch_status store_read_settings(json_t **out, store *db, hunch_error *error)
{
    json_t *settings;
    TRY(pack(&settings, error, "{}"));
    hunch_status status = HUNCH_OK;
    store_begin(db, STORE_READ);
    sql_rows *rows = sql_query(db, "SELECT name, value FROM setting", NULL);
    while (status == HUNCH_OK && sql_next(db, rows))
        status = pack_merge(settings, error, "{s:s}", sql_text(rows, 0), sql_text(rows, 1));
    return hand_over(out, settings, store_end(db, status, error));
}

hunch_status store_put_setting(store *db, const char *name, const char *value, bool replace,
                               hunch_error *error)
{
    store_begin(db, STORE_WRITE);
    sql_run(db,
            "INSERT INTO setting (name, value) VALUES (?1, ?2)"
            " ON CONFLICT (name) DO UPDATE SET value = ?2 WHERE ?3 = 1",
            VALUES(TEXT(name), TEXT(value), NUMBER(replace)));
    return store_end(db, HUNCH_OK, error);
}
