/* Operations, units and batches, which are the same over every driver. */
#include "store/sql/sqlite_link.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

void sql_fail(sql *db, const char *format, ...)
{
    char message[2 * sizeof db->failure.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (!db->failed)
        error_set(&db->failure, "%s", message);
    db->failed = true;
}

void sql_fail_because(sql *db, const char *cause)
{
    sql_fail(db, "cannot use the database %s: %s", store_name(db), cause);
}

hunch_status store_damaged(sql *db, const char *what)
{
    sql_fail(db,
             "the database %s is damaged (%s) and was left as it is; restore a backup, or move it "
             "away to start afresh",
             store_name(db), what);
    return HUNCH_STORAGE;
}

static hunch_status take_failure(sql *db, hunch_status status, hunch_error *error)
{
    if (!db->failed)
        return status;
    db->failed = false;
    return FAIL(error, HUNCH_STORAGE, "%s", db->failure.message);
}

static sql_rows *find_statement(sql *db, const char *text)
{
    for (sql_rows *rows = db->prepared; rows; rows = rows->next)
        if (rows->text == text)
            return rows;
    sql_rows *rows = malloc(sizeof *rows);
    if (!rows) {
        sql_fail_because(db, "out of memory");
        return NULL;
    }
    *rows = (sql_rows){.db = db, .text = text, .next = db->prepared};
    return db->prepared = rows;
}

static sql_rows *start(sql *db, const char *statement, const sql_value *values, bool is_scan)
{
    static const sql_value none = {SQL_END};
    sql_rows *rows = db->failed ? NULL : find_statement(db, statement);
    if (rows)
        db->driver->start(rows, values ? values : &none, is_scan);
    return rows;
}

sql_rows *sql_query(sql *db, const char *statement, const sql_value *values)
{
    return start(db, statement, values, false);
}

sql_rows *sql_scan(sql *db, const char *statement, const sql_value *values)
{
    return start(db, statement, values, true);
}

bool sql_next(sql *db, sql_rows *rows)
{
    return !db->failed && rows && db->driver->step(rows);
}

void sql_run(sql *db, const char *statement, const sql_value *values)
{
    sql_next(db, sql_query(db, statement, values));
}

int64_t sql_insert(sql *db, const char *statement, const sql_value *values)
{
    sql_run(db, statement, values);
    return db->failed ? 0 : db->driver->last_number(db);
}

bool sql_change(sql *db, const char *statement, const sql_value *values)
{
    sql_rows *rows = sql_query(db, statement, values);
    sql_next(db, rows);
    return !db->failed && db->driver->has_changed(rows);
}

int64_t sql_scalar(sql *db, const char *statement, const sql_value *values)
{
    sql_rows *rows = sql_query(db, statement, values);
    if (!sql_next(db, rows))
        return 0;
    const int64_t number = sql_number(rows, 0);
    db->driver->finish(rows);
    return number;
}

sql_value sql_column(sql_rows *rows, int column)
{
    return rows->db->driver->column(rows, column);
}

int64_t sql_number(sql_rows *rows, int column)
{
    return sql_column(rows, column).number;
}

const char *sql_text_or_null(sql_rows *rows, int column)
{
    const sql_value value = sql_column(rows, column);
    return value.type == SQL_TEXT ? value.bytes : NULL;
}

const char *sql_text(sql_rows *rows, int column)
{
    const char *text = sql_text_or_null(rows, column);
    return text ? text : "";
}

const void *sql_blob(sql_rows *rows, int column, size_t *size)
{
    const sql_value value = sql_column(rows, column);
    *size = value.size;
    return value.bytes;
}

void store_begin(sql *db, store_access access)
{
    db->access = access;
    db->failed |= db->is_lost;
    if (!db->is_writing && !db->failed) {
        db->driver->begin(db, access);
        db->is_writing = access != STORE_READ && !db->failed;
    }
    if (access == STORE_WRITE && !db->failed)
        db->driver->lock(db);
    if (access != STORE_READ && access != STORE_APPEND && db->in_batch && !db->has_savepoint) {
        sql_run(db, "SAVEPOINT operation", NULL);
        db->has_savepoint = !db->failed;
    }
}

static void end_transaction(sql *db, bool keep)
{
    if (keep)
        sql_run(db, "COMMIT", NULL);
    if (keep && db->is_writing && !db->failed && db->driver->confirm_commit)
        db->driver->confirm_commit(db);
    if (!keep || db->failed)
        db->driver->roll_back(db, "ROLLBACK");
    db->is_writing = db->is_lost = false;
}

static void end_savepoint(sql *db, bool keep)
{
    if (db->has_savepoint && keep)
        sql_run(db, "RELEASE operation", NULL);
    if (db->has_savepoint && (!keep || db->failed) &&
        !db->driver->roll_back(db, "ROLLBACK TO operation; RELEASE operation")) {
        sql_fail_because(db, "a change could not be taken back");
        db->is_lost = true;
    }
    db->has_savepoint = false;
}

static void settle_writes(sql *db, bool keep)
{
    if (db->in_batch)
        end_savepoint(db, keep);
    else
        end_transaction(db, keep);
}

/* On a full disk, among other failures, a database rolls back the whole transaction by itself. */
static void notice_loss(sql *db)
{
    db->is_lost |= db->is_writing && db->failed && !db->driver->can_commit(db);
}

hunch_status store_end(sql *db, hunch_status status, hunch_error *error)
{
    for (sql_rows *rows = db->prepared; rows; rows = rows->next)
        if (rows->own)
            db->driver->finish(rows);
    if (!db->is_writing)
        end_transaction(db, status == HUNCH_OK);
    else if (!db->in_unit)
        settle_writes(db, status == HUNCH_OK);
    else if (db->access == STORE_WRITE && status == HUNCH_OK)
        db->unit_raised_revisions = true;
    notice_loss(db);
    db->access = STORE_READ;
    return take_failure(db, status, error);
}

void store_begin_unit(store *db)
{
    db->in_unit = true;
    db->unit_raised_revisions = false;
}

hunch_status store_end_unit(store *db, hunch_status status, hunch_error *error)
{
    db->in_unit = false;
    db->failed = db->is_lost;
    if (db->is_writing)
        settle_writes(db, status == HUNCH_OK);
    notice_loss(db);
    db->epoch += db->unit_raised_revisions && (status != HUNCH_OK || db->failed);
    return take_failure(db, status, error);
}

void store_begin_batch(store *db)
{
    db->in_batch = db->driver->takes_batches;
}

bool store_batch_has_written(const store *db)
{
    return db->is_writing;
}

hunch_status store_end_batch(store *db, hunch_error *error)
{
    db->in_batch = false;
    db->failed = db->is_lost;
    if (db->is_writing)
        end_transaction(db, true);
    db->epoch += db->failed;
    return take_failure(db, HUNCH_OK, error);
}

void store_set_impatient(store *db)
{
    db->is_impatient = true;
}

void store_begin_if_free(store *db)
{
    const bool is_impatient = db->is_impatient, was_locked = db->was_locked;
    db->is_impatient = true;
    store_begin(db, STORE_WRITE);
    db->is_impatient = is_impatient;
    db->was_locked = was_locked;
}

bool store_was_locked(store *db)
{
    const bool was_locked = db->was_locked;
    db->was_locked = false;
    return was_locked;
}

bool store_claim_lock(store *db)
{
    store_begin(db, STORE_WRITE);
    (void)store_end(db, HUNCH_OK, NULL);
    return !store_was_locked(db);
}

void store_tidy_log(store *db)
{
    if (db->driver->tidy_log)
        db->driver->tidy_log(db);
    /* The next commit meets the same failure, and has someone to tell. */
    (void)take_failure(db, HUNCH_OK, NULL);
}

unsigned store_epoch(const store *db)
{
    return db->epoch;
}

int sql_version(sql *db)
{
    return db->failed ? 0 : db->driver->version(db);
}

void sql_migrate(sql *db, const char *script, int version)
{
    if (!db->failed)
        db->driver->migrate(db, script, version);
}

hunch_status sql_prepare_to_migrate(sql *db, hunch_error *error)
{
    if (db->is_read_only || db->purpose == SQL_TO_READ)
        db->driver->use_copy(db);
    return take_failure(db, HUNCH_OK, error);
}

void sql_renumber(sql *db)
{
    if (!db->failed && db->driver->renumber)
        db->driver->renumber(db);
}

void sql_inspect(buffer *faults, sql *db)
{
    if (!db->failed && db->driver->inspect)
        db->driver->inspect(faults, db);
}

void sql_announce(sql *db, int64_t number)
{
    if (!db->failed && db->driver->announce)
        db->driver->announce(db, number);
}

int64_t store_next_news(store *db)
{
    const int64_t news = db->driver->next_news(db);
    return take_failure(db, HUNCH_OK, NULL) == HUNCH_OK ? news : STORE_NO_NEWS;
}

const char *store_name(const sql *db)
{
    return buffer_text(&db->name);
}

hunch_status sql_check_writable(sql *db, hunch_error *error)
{
    if (db->is_read_only)
        sql_fail_because(db, "it is read-only");
    return take_failure(db, HUNCH_OK, error);
}

hunch_status store_check_health(store *db, hunch_error *error)
{
    db->driver->check_health(db);
    return take_failure(db, HUNCH_OK, error);
}

bool store_is_remote(const char *place)
{
    return text_after(place, "postgresql://") || text_after(place, "postgres://");
}

bool store_may_exist(const char *place)
{
    return store_is_remote(place) || sqlite_exists(place);
}

static hunch_status connect_to(sql *db, const char *place, int newest_version, hunch_error *error)
{
    db->driver->connect(db, place);
    TRY(take_failure(db, db->name.failed ? FAIL_MEMORY(error) : HUNCH_OK, error));
    store_begin(db, STORE_READ);
    const int version = sql_version(db);
    if (version > newest_version)
        sql_fail(db,
                 "the database %s is from a newer version of Hunch (schema %d, and this one reads "
                 "up to %d); upgrade Hunch to open it",
                 store_name(db), version, newest_version);
    TRY(store_end(db, HUNCH_OK, error));
    if (db->driver->settle_in)
        db->driver->settle_in(db);
    return take_failure(db, HUNCH_OK, error);
}

hunch_status sql_open(sql **out, const char *place, sql_purpose purpose, int newest_version,
                      hunch_error *error)
{
#ifdef HUNCH_POSTGRES
    const sql_driver *driver = store_is_remote(place) ? &POSTGRES_DRIVER : &SQLITE_DRIVER;
#else
    const sql_driver *driver = &SQLITE_DRIVER;
    if (store_is_remote(place))
        return FAIL(error, HUNCH_STORAGE,
                    "this build has no PostgreSQL; install libpq-dev and build it again");
#endif
    sql *db = calloc(1, sizeof *db);
    if (!db)
        return FAIL_MEMORY(error);
    db->driver = driver;
    db->purpose = purpose;
    const hunch_status status = connect_to(db, place, newest_version, error);
    if (status == HUNCH_OK)
        *out = db;
    else
        sql_close(db);
    return status;
}

void sql_close(sql *db)
{
    if (!db)
        return;
    db->driver->disconnect(db);
    while (db->prepared) {
        sql_rows *rows = db->prepared;
        db->prepared = rows->next;
        free(rows);
    }
    buffer_free(&db->name);
    free(db);
}
