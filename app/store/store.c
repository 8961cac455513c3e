#include "store/store.h"

#include "store/schema.h"
#include "store/sql/sql.h"

static hunch_status open_or_create(store **out, const char *place, sql_purpose purpose,
                                   hunch_error *error)
{
    sql *db;
    TRY(sql_open(&db, place, purpose, SCHEMA.version, error));
    const hunch_status status = schema_upgrade(db, &SCHEMA, error);
    if (status == HUNCH_OK)
        *out = db;
    else
        sql_close(db);
    return status;
}

hunch_status store_open(store **out, const char *place, hunch_error *error)
{
    return open_or_create(out, place, SQL_TO_USE, error);
}

hunch_status store_open_draft(store **out, const char *path, hunch_error *error)
{
    return open_or_create(out, path, SQL_TO_DRAFT, error);
}

static hunch_status open_existing(store **out, const char *place, sql_purpose purpose,
                                  bool spares_older, hunch_error *error)
{
    sql *db;
    /* A mistyped name must not become an empty database, and pass for a sound one. */
    if (!store_may_exist(place))
        return FAIL(error, HUNCH_NOT_FOUND, "there is no database at %s", place);
    TRY(sql_open(&db, place, purpose, SCHEMA.version, error));
    store_begin(db, STORE_READ);
    const int version = sql_version(db);
    hunch_status status =
        store_end(db,
                  version ? HUNCH_OK
                          : FAIL(error, HUNCH_NOT_FOUND, "Hunch has nothing in %s", store_name(db)),
                  error);
    if (status == HUNCH_OK && spares_older && version < (int)SCHEMA.version) {
        sql_close(db);
        return store_open_to_read(out, place, error);
    }
    if (status == HUNCH_OK)
        status = schema_upgrade(db, &SCHEMA, error);
    if (status == HUNCH_OK)
        *out = db;
    else
        sql_close(db);
    return status;
}

hunch_status store_open_existing(store **out, const char *place, hunch_error *error)
{
    return open_existing(out, place, SQL_TO_USE, false, error);
}

hunch_status store_open_as_it_is(store **out, const char *place, hunch_error *error)
{
    return open_existing(out, place, SQL_TO_USE, true, error);
}

hunch_status store_open_to_read(store **out, const char *place, hunch_error *error)
{
    return open_existing(out, place, SQL_TO_READ, false, error);
}

hunch_status store_open_again(store **out, const char *place, hunch_error *error)
{
    return sql_open(out, place, SQL_TO_USE_AGAIN, SCHEMA.version, error);
}

void store_close(store *db)
{
    sql_close(db);
}

hunch_status store_check_writable(store *db, hunch_error *error)
{
    return sql_check_writable(db, error);
}
