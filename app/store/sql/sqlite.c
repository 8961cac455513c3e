/* SQLite's statements and transactions. sqlite_link.h has what depends on where its bytes are. */
#include "store/sql/sqlite_link.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

bool sqlite_check(sql *db, int result)
{
    const int code = result & 0xFF;
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return true;
    /* A failed commit does not always leave the system's error with the connection. */
    const int system_error = sqlite3_system_errno(sqlite_connection(db));
    const char *cause = cause_of(code, system_error ? system_error : errno);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        store_damaged(db, sqlite3_errstr(code));
    else
        sql_fail_because(db, cause ? cause : sqlite3_errmsg(sqlite_connection(db)));
    return false;
}

void sqlite_execute(sql *db, const char *script)
{
    if (!db->failed)
        sqlite_check(db, sqlite3_exec(sqlite_connection(db), script, NULL, NULL, NULL));
}

static int bind_value(sqlite3_stmt *statement, int index, const sql_value *value)
{
    if (value->type == SQL_NUMBER)
        return sqlite3_bind_int64(statement, index, value->number);
    if (value->type == SQL_TEXT)
        return sqlite3_bind_text(statement, index, value->bytes, -1, SQLITE_TRANSIENT);
    return sqlite3_bind_blob64(statement, index, value->size ? value->bytes : "", value->size,
                               SQLITE_TRANSIENT);
}

static void start(sql_rows *rows, const sql_value *values, bool is_scan)
{
    (void)is_scan;
    sqlite3_stmt *statement = rows->own;
    if (!statement &&
        !sqlite_check(rows->db, sqlite3_prepare_v3(sqlite_connection(rows->db), rows->text, -1,
                                                   SQLITE_PREPARE_PERSISTENT, &statement, NULL)))
        return;
    rows->own = statement;
    sqlite3_reset(statement);
    for (int i = 0; values[i].type != SQL_END; i++)
        sqlite_check(rows->db, bind_value(statement, i + 1, &values[i]));
}

static bool step(sql_rows *rows)
{
    const int result = sqlite3_step(rows->own);
    return sqlite_check(rows->db, result) && result == SQLITE_ROW;
}

static sql_value column_of(sql_rows *rows, int column)
{
    sqlite3_stmt *statement = rows->own;
    if (column >= sqlite3_column_count(statement))
        return (sql_value){SQL_END};
    /* The value is found only once. It needs no lock, since one thread uses the connection. */
    sqlite3_value *value = sqlite3_column_value(statement, column);
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_INTEGER)
        return NUMBER(sqlite3_value_int64(value));
    if (type != SQLITE_BLOB)
        return TEXT(sqlite3_value_text(value));
    const void *bytes = sqlite3_value_blob(value);
    return BLOB(bytes, (size_t)sqlite3_value_bytes(value));
}

static bool has_changed(sql_rows *rows)
{
    return sqlite3_changes(sqlite_connection(rows->db)) > 0;
}

static void finish(sql_rows *rows)
{
    if (sqlite3_stmt_busy(rows->own))
        sqlite_check(rows->db, sqlite3_reset(rows->own));
}

static int64_t last_number(sql *db)
{
    return sqlite3_last_insert_rowid(sqlite_connection(db));
}

static void tidy_log(sql *db)
{
    sqlite_check_health(db);
    if (!db->failed)
        sqlite3_wal_checkpoint_v2(sqlite_connection(db), "main", SQLITE_CHECKPOINT_PASSIVE, NULL,
                                  NULL);
}

static void begin(sql *db, store_access access)
{
    if (access != STORE_READ)
        sqlite_check_health(db);
    sql_run(db, access == STORE_READ ? "BEGIN" : "BEGIN IMMEDIATE", NULL);
}

/* Every write has taken the one lock that there is. */
static void lock(sql *db)
{
    (void)db;
}

static bool can_commit(sql *db)
{
    return !sqlite3_get_autocommit(sqlite_connection(db));
}

static bool roll_back(sql *db, const char *script)
{
    return can_commit(db) &&
           sqlite3_exec(sqlite_connection(db), script, NULL, NULL, NULL) == SQLITE_OK;
}

static int version_of(sql *db)
{
    const bool is_ours = sql_scalar(db, "PRAGMA application_id", NULL) == APPLICATION_ID;
    if (!is_ours && sql_scalar(db, "SELECT count(*) FROM sqlite_master", NULL) > 0)
        sql_fail(db, "%s is another program's database, not a Hunch database; choose another file",
                 store_name(db));
    return (int)sql_scalar(db, "PRAGMA user_version", NULL);
}

static void migrate(sql *db, const char *script, int version)
{
    char stamp[80];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, version);
    sqlite_execute(db, script);
    sqlite_execute(db, stamp);
}

static void inspect(buffer *faults, sql *db)
{
    sql_rows *rows = sql_query(db, "PRAGMA integrity_check(20)", NULL);
    while (sql_next(db, rows))
        if (strcmp(sql_text(rows, 0), "ok") != 0)
            buffer_format(faults, "the file: %s\n", sql_text(rows, 0));
    rows = sql_query(db, "SELECT DISTINCT \"table\", parent FROM pragma_foreign_key_check", NULL);
    while (sql_next(db, rows))
        buffer_format(faults, "the file: rows of %s belong to no %s\n", sql_text(rows, 0),
                      sql_text(rows, 1));
}

/* SQLite can only tell that another process has written something. */
static int64_t next_news(sql *db)
{
    sqlite_link *link = db->link;
    const int64_t before = link->data_version;
    link->data_version = sql_scalar(db, "PRAGMA data_version", NULL);
    return link->data_version == before ? STORE_NO_NEWS : STORE_ANY_NEWS;
}

void sqlite_check_integrity(sql *db)
{
    if (sql_scalar(db, "SELECT 1 FROM pragma_quick_check WHERE quick_check <> 'ok'", NULL))
        store_damaged(db, "it fails its integrity check");
}

static void connect_to(sql *db, const char *place)
{
    /* Counting its memory would make every allocation of every thread take one lock. */
    static atomic_flag is_configured = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&is_configured))
        sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    buffer_add_text(&db->name, place);
    db->link = calloc(1, sizeof(sqlite_link));
    if (db->link)
        sqlite_open(db, place);
    else
        sql_fail_because(db, "out of memory");
}

static void settle_in(sql *db)
{
    sqlite_settle_in(db);
    sqlite_execute(db, "PRAGMA foreign_keys = ON");
    /* A savepoint keeps the pages that it changes, and would soon move them to a file. */
    sqlite_execute(db, "PRAGMA temp_store = MEMORY");
    /* The first read makes the log. */
    version_of(db);
}

static void close_connection(sql *db)
{
    for (sql_rows *rows = db->prepared; rows; rows = rows->next) {
        sqlite3_finalize(rows->own);
        rows->own = NULL;
    }
    if (db->link)
        sqlite3_close(sqlite_connection(db));
}

/* An empty name gives a temporary database, which SQLite removes when it is closed. */
static void use_copy(sql *db)
{
    sqlite3 *copy;
    const int opened = sqlite3_open("", &copy);
    sqlite3_backup *backup = opened == SQLITE_OK
                                 ? sqlite3_backup_init(copy, "main", sqlite_connection(db), "main")
                                 : NULL;
    const bool is_copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    if (sqlite3_backup_finish(backup) == SQLITE_OK && is_copied) {
        close_connection(db);
        ((sqlite_link *)db->link)->connection = copy;
    } else {
        sql_fail_because(db, sqlite3_errmsg(copy));
        sqlite3_close(copy);
    }
}

static void disconnect(sql *db)
{
    close_connection(db);
    free(db->link);
}

const sql_driver SQLITE_DRIVER = {
    .takes_batches = true,
    .connect = connect_to,
    .settle_in = settle_in,
    .disconnect = disconnect,
    .check_health = sqlite_check_health,
    .confirm_commit = sqlite_check_health,
    .begin = begin,
    .lock = lock,
    .can_commit = can_commit,
    .roll_back = roll_back,
    .start = start,
    .step = step,
    .column = column_of,
    .has_changed = has_changed,
    .finish = finish,
    .last_number = last_number,
    .version = version_of,
    .migrate = migrate,
    .tidy_log = tidy_log,
    .use_copy = use_copy,
    .inspect = inspect,
    .next_news = next_news,
};
