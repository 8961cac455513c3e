#include "store/sql.h"

#include "base/memory.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum {
    APPLICATION_ID = 0x48756E63, /* "Hunc" */
    HEADER_BYTES = 100,
    PATIENCE_MS = 30000,
    RETRY_MS = 10,
    CHECKED_BYTES = 32 << 20 /* a larger file would be slow to check at every start */
};

struct sql_rows {
    const char *text;
    sqlite3_stmt *statement;
    struct sql_rows *next;
};

struct sql {
    sqlite3 *connection;
    char *path;
    sql_rows *prepared;
    bool failed;
    hunch_error failure;

    /* From its first write on, a batch is one transaction, and each write a savepoint in it. */
    enum { BATCH_NONE, BATCH_EMPTY, BATCH_WRITTEN, BATCH_LOST } batch;
    bool has_savepoint;
    unsigned lost_batches;
};

hunch_status sql_damaged(sql *db, const char *what)
{
    if (!db->failed)
        error_set(&db->failure,
                  "the database %s is damaged (%s) and was left as it is; restore a backup, or "
                  "move it away to start afresh",
                  db->path, what);
    db->failed = true;
    return HUNCH_STORAGE;
}

static const char *cause_of(int code, int system_error)
{
    if (code == SQLITE_FULL || (code == SQLITE_IOERR && system_error == ENOSPC))
        return "the disk is full";
    if (code == SQLITE_READONLY)
        return "the file or its folder is read-only";
    if (code == SQLITE_BUSY)
        return "another program keeps it locked";
    if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && system_error)
        return strerror(system_error);
    return NULL;
}

static bool check(sql *db, int result)
{
    int code = result & 0xFF;
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE || db->failed)
        return !db->failed;
    /* A failed commit does not always leave the system's error with the connection. */
    int system_error = sqlite3_system_errno(db->connection);
    const char *cause = cause_of(code, system_error ? system_error : errno);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        sql_damaged(db, sqlite3_errstr(code));
    else
        error_set(&db->failure, "cannot use the database %s: %s", db->path,
                  cause ? cause : sqlite3_errmsg(db->connection));
    db->failed = true;
    return false;
}

static void execute(sql *db, const char *script)
{
    if (!db->failed)
        check(db, sqlite3_exec(db->connection, script, NULL, NULL, NULL));
}

static hunch_status take_failure(sql *db, hunch_status status, hunch_error *error)
{
    if (!db->failed)
        return status;
    db->failed = false;
    return FAIL(error, HUNCH_STORAGE, "%s", db->failure.message);
}

static sql_rows *prepare(sql *db, const char *text)
{
    for (sql_rows *rows = db->prepared; rows; rows = rows->next)
        if (rows->text == text)
            return rows;
    sql_rows *rows = calloc(1, sizeof *rows);
    int result = rows ? sqlite3_prepare_v3(db->connection, text, -1, SQLITE_PREPARE_PERSISTENT,
                                           &rows->statement, NULL)
                      : SQLITE_NOMEM;
    if (!check(db, result) || !rows) {
        free(rows);
        return NULL;
    }
    rows->text = text;
    rows->next = db->prepared;
    db->prepared = rows;
    return rows;
}

static int bind_value(sqlite3_stmt *statement, int index, const sql_value *value)
{
    if (value->type == SQL_NUMBER)
        return sqlite3_bind_int64(statement, index, value->number);
    if (value->type == SQL_TEXT)
        return sqlite3_bind_text(statement, index, value->bytes, -1, SQLITE_TRANSIENT);
    return sqlite3_bind_blob64(statement, index, value->bytes, value->size, SQLITE_TRANSIENT);
}

sql_rows *sql_query(sql *db, const char *statement, const sql_value *values)
{
    sql_rows *rows = db->failed ? NULL : prepare(db, statement);
    if (!rows)
        return NULL;
    sqlite3_reset(rows->statement);
    for (int i = 0; values && values[i].type != SQL_END; i++)
        check(db, bind_value(rows->statement, i + 1, &values[i]));
    return rows;
}

bool sql_next(sql *db, sql_rows *rows)
{
    if (db->failed || !rows)
        return false;
    int result = sqlite3_step(rows->statement);
    return check(db, result) && result == SQLITE_ROW;
}

void sql_run(sql *db, const char *statement, const sql_value *values)
{
    sql_next(db, sql_query(db, statement, values));
}

int64_t sql_insert(sql *db, const char *statement, const sql_value *values)
{
    sql_run(db, statement, values);
    return sqlite3_last_insert_rowid(db->connection);
}

bool sql_change(sql *db, const char *statement, const sql_value *values)
{
    sql_run(db, statement, values);
    return sqlite3_changes(db->connection) > 0;
}

int64_t sql_scalar(sql *db, const char *statement, const sql_value *values)
{
    sql_rows *rows = sql_query(db, statement, values);
    if (!sql_next(db, rows))
        return 0;
    int64_t number = sql_number(rows, 0);
    check(db, sqlite3_reset(rows->statement));
    return number;
}

int64_t sql_number(sql_rows *rows, int column)
{
    return sqlite3_column_int64(rows->statement, column);
}

const char *sql_text_or_null(sql_rows *rows, int column)
{
    return (const char *)sqlite3_column_text(rows->statement, column);
}

const char *sql_text(sql_rows *rows, int column)
{
    const char *text = sql_text_or_null(rows, column);
    return text ? text : "";
}

const void *sql_blob(sql_rows *rows, int column, size_t *size)
{
    const void *bytes = sqlite3_column_blob(rows->statement, column);
    *size = (size_t)sqlite3_column_bytes(rows->statement, column);
    return bytes;
}

void sql_begin(sql *db, sql_access access)
{
    if (db->batch <= BATCH_EMPTY)
        sql_run(db, access == SQL_READ ? "BEGIN" : "BEGIN IMMEDIATE", NULL);
    if (db->batch == BATCH_EMPTY && access == SQL_WRITE && !db->failed)
        db->batch = BATCH_WRITTEN;
    db->failed |= db->batch == BATCH_LOST;
    if (db->batch == BATCH_WRITTEN && access == SQL_WRITE) {
        sql_run(db, "SAVEPOINT operation", NULL);
        db->has_savepoint = !db->failed;
    }
}

static void end_transaction(sql *db, bool keep)
{
    if (keep)
        sql_run(db, "COMMIT", NULL);
    if (!sqlite3_get_autocommit(db->connection))
        sqlite3_exec(db->connection, "ROLLBACK", NULL, NULL, NULL);
}

static void end_savepoint(sql *db, bool keep)
{
    if (db->has_savepoint && keep)
        sql_run(db, "RELEASE operation", NULL);
    if (db->has_savepoint && (!keep || db->failed)) {
        int result = sqlite3_exec(db->connection, "ROLLBACK TO operation; RELEASE operation", NULL,
                                  NULL, NULL);
        if (result != SQLITE_OK) {
            check(db, result);
            end_transaction(db, false);
        }
    }
    db->has_savepoint = false;
    /* On a full disk, among other failures, SQLite rolls back the whole transaction by itself. */
    if (sqlite3_get_autocommit(db->connection))
        db->batch = BATCH_LOST;
}

hunch_status sql_end(sql *db, hunch_status status, hunch_error *error)
{
    for (sql_rows *rows = db->prepared; rows; rows = rows->next)
        sqlite3_reset(rows->statement);
    if (db->batch <= BATCH_EMPTY)
        end_transaction(db, status == HUNCH_OK);
    else
        end_savepoint(db, status == HUNCH_OK);
    return take_failure(db, status, error);
}

void sql_begin_batch(sql *db)
{
    db->batch = BATCH_EMPTY;
}

bool sql_batch_has_written(const sql *db)
{
    return db->batch > BATCH_EMPTY;
}

hunch_status sql_end_batch(sql *db, hunch_error *error)
{
    db->failed = db->batch == BATCH_LOST;
    if (db->batch == BATCH_WRITTEN)
        end_transaction(db, true);
    db->batch = BATCH_NONE;
    db->lost_batches += db->failed;
    return take_failure(db, HUNCH_OK, error);
}

unsigned sql_lost_batches(const sql *db)
{
    return db->lost_batches;
}

int sql_version(sql *db)
{
    return (int)sql_scalar(db, "PRAGMA user_version", NULL);
}

void sql_migrate(sql *db, const char *script, int version)
{
    char stamp[80];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, version);
    execute(db, script);
    execute(db, stamp);
}

hunch_status sql_check_writable(sql *db, hunch_error *error)
{
    if (sqlite3_db_readonly(db->connection, "main") == 1)
        check(db, SQLITE_READONLY);
    return take_failure(db, HUNCH_OK, error);
}

static hunch_status check_identity(sql *db, int newest_version, hunch_error *error)
{
    bool is_ours = sql_scalar(db, "PRAGMA application_id", NULL) == APPLICATION_ID;
    if (!is_ours && sql_scalar(db, "SELECT count(*) FROM sqlite_master", NULL) > 0)
        return FAIL(error, HUNCH_STORAGE,
                    "%s is another program's database, not a Hunch database; choose another file",
                    db->path);
    int version = sql_version(db);
    if (version > newest_version)
        return FAIL(error, HUNCH_STORAGE,
                    "the database %s is from a newer version of Hunch (schema %d, and this one "
                    "reads up to %d); upgrade Hunch to open it",
                    db->path, version, newest_version);
    return HUNCH_OK;
}

static hunch_status inspect(sql *db, off_t size, int newest_version, hunch_error *error)
{
    /* SQLite would take a file of one byte for an empty one, and overwrite it. */
    if (size > 0 && size < HEADER_BYTES)
        sql_damaged(db, "file is not a database");
    sql_begin(db, SQL_READ);
    hunch_status status = check_identity(db, newest_version, error);
    if (status == HUNCH_OK && size <= CHECKED_BYTES) {
        sql_rows *rows = sql_query(db, "PRAGMA quick_check(1)", NULL);
        if (sql_next(db, rows) && strcmp(sql_text(rows, 0), "ok") != 0)
            sql_damaged(db, "it fails its integrity check");
    }
    return sql_end(db, status, error);
}

/* SQLite's own time-out starts at a millisecond, which is many times what a move holds the lock. */
static int wait_for_lock(void *unused, int tries)
{
    enum { QUICK_TRIES = 200, QUICK_NS = 20000 };
    (void)unused;
    nanosleep(&(struct timespec){.tv_nsec = tries < QUICK_TRIES ? QUICK_NS : 1000000}, NULL);
    return tries < QUICK_TRIES + PATIENCE_MS;
}

/* Changing the journal mode does not wait for locks, so two first runs at once must retry. */
static void use_write_ahead_log(sql *db)
{
    int result = SQLITE_BUSY;
    for (int waited = 0; result == SQLITE_BUSY && waited < PATIENCE_MS; waited += RETRY_MS) {
        result = sqlite3_exec(db->connection, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
        if (result == SQLITE_BUSY)
            sqlite3_sleep(RETRY_MS);
    }
    check(db, result);
}

static hunch_status connect_to(sql *db, int newest_version, hunch_error *error)
{
    /* With a folder in front, ":memory:" and "file:…" are ordinary names. */
    char *name = sqlite3_mprintf("%s%s", *db->path == '/' ? "" : "./", db->path);
    if (!name)
        return FAIL_MEMORY(error);
    struct stat file;
    off_t size = stat(name, &file) == 0 ? file.st_size : 0;
    check(db,
          sqlite3_open_v2(name, &db->connection,
                          SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL));
    sqlite3_free(name);
    TRY(take_failure(db, HUNCH_OK, error));

    sqlite3_busy_handler(db->connection, wait_for_lock, NULL);
    /* Closing would otherwise fold a leftover log into a file that is being refused. */
    sqlite3_db_config(db->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, size > 0, NULL);
    TRY(inspect(db, size, newest_version, error));
    sqlite3_db_config(db->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    if (sqlite3_db_readonly(db->connection, "main") == 0)
        use_write_ahead_log(db);
    execute(db, "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; "
                "PRAGMA wal_autocheckpoint = 8000");
    return take_failure(db, HUNCH_OK, error);
}

hunch_status sql_open(sql **out, const char *path, int newest_version, hunch_error *error)
{
    sql *db = calloc(1, sizeof *db);
    if (!db)
        return FAIL_MEMORY(error);
    db->path = strdup(path);
    hunch_status status = db->path ? connect_to(db, newest_version, error) : FAIL_MEMORY(error);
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
    while (db->prepared) {
        sql_rows *rows = db->prepared;
        db->prepared = rows->next;
        sqlite3_finalize(rows->statement);
        free(rows);
    }
    sqlite3_close(db->connection);
    free(db->path);
    free(db);
}
