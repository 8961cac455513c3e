#include "store/store.h"

#include "store/built_in.h"
#include "store/schema.h"
#include "store/sql.h"

hunch_status store_open(store **out, const char *place, hunch_error *error)
{
    sql *db;
    TRY(sql_open(&db, place, SCHEMA.version, error));
    hunch_status status = schema_upgrade(db, &SCHEMA, error);
    /* A read-only database plays with the decks that it has. */
    if (status == HUNCH_OK && sql_check_writable(db, NULL) == HUNCH_OK)
        status = built_in_install(db, error);
    if (status == HUNCH_OK)
        *out = db;
    else
        sql_close(db);
    return status;
}

void store_close(store *db)
{
    sql_close(db);
}

hunch_status store_check_writable(store *db, hunch_error *error)
{
    return sql_check_writable(db, error);
}
