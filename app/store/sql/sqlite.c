/* SQLite: one file, in WAL mode, synced at every commit. */
#include "store/sql/driver.h"

#include "base/text.h"
#include "files/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    APPLICATION_ID = 0x48756E63, /* "Hunc" */
    HEADER_BYTES = 100,
    PATIENCE_MS = 30000,
    RETRY_MS = 10,
    CHECKED_BYTES = 32 << 20 /* a larger file would be slow to check at every start */
};

typedef struct file_link {
    sqlite3 *connection;
    off_t size; /* before it was opened */
    int64_t data_version;
    bool has_log; /* it is in WAL mode, and this connection writes */
    sqlite3_int64 largest_size;
    bool was_overwritten;
} file_link;

static sqlite3 *connection_of(const sql *db)
{
    return ((const file_link *)db->link)->connection;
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
    const int code = result & 0xFF;
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return true;
    /* A failed commit does not always leave the system's error with the connection. */
    const int system_error = sqlite3_system_errno(connection_of(db));
    const char *cause = cause_of(code, system_error ? system_error : errno);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        store_damaged(db, sqlite3_errstr(code));
    else
        sql_fail_because(db, cause ? cause : sqlite3_errmsg(connection_of(db)));
    return false;
}

static void execute(sql *db, const char *script)
{
    if (!db->failed)
        check(db, sqlite3_exec(connection_of(db), script, NULL, NULL, NULL));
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
        !check(rows->db, sqlite3_prepare_v3(connection_of(rows->db), rows->text, -1,
                                            SQLITE_PREPARE_PERSISTENT, &statement, NULL)))
        return;
    rows->own = statement;
    sqlite3_reset(statement);
    for (int i = 0; values[i].type != SQL_END; i++)
        check(rows->db, bind_value(statement, i + 1, &values[i]));
}

static bool step(sql_rows *rows)
{
    const int result = sqlite3_step(rows->own);
    return check(rows->db, result) && result == SQLITE_ROW;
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
    return sqlite3_changes(connection_of(rows->db)) > 0;
}

static void finish(sql_rows *rows)
{
    if (sqlite3_stmt_busy(rows->own))
        check(rows->db, sqlite3_reset(rows->own));
}

static int64_t last_number(sql *db)
{
    return sqlite3_last_insert_rowid(connection_of(db));
}

/* Hunch never shrinks its file or takes it out of WAL mode, and a copy over it nearly always does
 * one or the other. The file is read through SQLite, since closing a second descriptor would drop
 * its locks. */
static bool is_overwritten(file_link *link)
{
    enum { WRITE_VERSION_AT = 18, WAL_VERSION = 2 };
    sqlite3_file *file;
    sqlite3_int64 size = 0;
    uint8_t version = 0;
    sqlite3_file_control(link->connection, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    if (file->pMethods->xFileSize(file, &size) == SQLITE_OK &&
        file->pMethods->xRead(file, &version, 1, WRITE_VERSION_AT) != SQLITE_IOERR_READ)
        link->was_overwritten |= size < link->largest_size || version != WAL_VERSION;
    link->largest_size = size;
    return link->was_overwritten;
}

/* SQLite goes on writing to a file that has lost its name, and would report success. */
static void check_health(sql *db)
{
    file_link *link = db->link;
    int has_moved = 0;
    if (!link->has_log)
        return;
    sqlite3_file_control(link->connection, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    if (!has_moved && !is_overwritten(link) &&
        access(sqlite3_filename_wal(sqlite3_db_filename(link->connection, "main")), F_OK) == 0)
        return;
    sql_fail_because(db, "it was deleted or replaced while in use; start Hunch again, and use "
                         "'hunch db restore' to put a backup in its place");
    /* The log belongs to the old file. Emptied into that, it cannot damage the new one. */
    if (link->was_overwritten)
        sqlite3_db_config(link->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    else if (sqlite3_get_autocommit(link->connection))
        sqlite3_wal_checkpoint_v2(link->connection, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
}

static void tidy_log(sql *db)
{
    check_health(db);
    if (!db->failed)
        sqlite3_wal_checkpoint_v2(connection_of(db), "main", SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
}

static void begin(sql *db, store_access access)
{
    if (access != STORE_READ)
        check_health(db);
    sql_run(db, access == STORE_READ ? "BEGIN" : "BEGIN IMMEDIATE", NULL);
}

/* Every write has taken the one lock that there is. */
static void lock(sql *db)
{
    (void)db;
}

static bool can_commit(sql *db)
{
    return !sqlite3_get_autocommit(connection_of(db));
}

static bool roll_back(sql *db, const char *script)
{
    return can_commit(db) && sqlite3_exec(connection_of(db), script, NULL, NULL, NULL) == SQLITE_OK;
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
    execute(db, script);
    execute(db, stamp);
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
    file_link *link = db->link;
    const int64_t before = link->data_version;
    link->data_version = sql_scalar(db, "PRAGMA data_version", NULL);
    return link->data_version == before ? STORE_NO_NEWS : STORE_ANY_NEWS;
}

/* SQLite's own time-out starts at a millisecond, which is many times what a move holds the lock. */
static int wait_for_lock(void *context, int tries)
{
    enum { QUICK_TRIES = 200, QUICK_NS = 20000 };
    sql *db = context;
    if (db->is_impatient && db->access != STORE_READ) {
        db->was_locked = true;
        return false;
    }
    nanosleep(&(struct timespec){.tv_nsec = tries < QUICK_TRIES ? QUICK_NS : 1000000}, NULL);
    return tries < QUICK_TRIES + PATIENCE_MS;
}

/* Changing the journal mode does not wait for locks, so two first runs at once must retry. */
static void use_write_ahead_log(sql *db)
{
    int result = SQLITE_BUSY;
    for (int waited = 0; result == SQLITE_BUSY && waited < PATIENCE_MS; waited += RETRY_MS) {
        result = sqlite3_exec(connection_of(db), "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
        if (result == SQLITE_BUSY)
            sqlite3_sleep(RETRY_MS);
    }
    check(db, result);
}

static void settle_in(sql *db)
{
    file_link *link = db->link;
    if (link->size <= CHECKED_BYTES && db->purpose != SQL_TO_USE_AGAIN &&
        sql_scalar(db, "SELECT 1 FROM pragma_quick_check WHERE quick_check <> 'ok'", NULL))
        store_damaged(db, "it fails its integrity check");
    if (db->failed)
        return;
    sqlite3_db_config(connection_of(db), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    db->is_read_only = sqlite3_db_readonly(connection_of(db), "main") == 1;
    link->has_log =
        !db->is_read_only && (db->purpose == SQL_TO_USE || db->purpose == SQL_TO_USE_AGAIN);
    if (link->has_log)
        use_write_ahead_log(db);
    else if (db->purpose == SQL_TO_DRAFT)
        execute(db, "PRAGMA journal_mode = OFF");
    execute(db, "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; "
                "PRAGMA wal_autocheckpoint = 8000");
    /* A savepoint keeps the pages that it changes, and would soon move them to a file. */
    execute(db, "PRAGMA temp_store = MEMORY");
    /* A job that writes much copies it from the log itself, and leaves none of that to the loop. */
    if (db->purpose == SQL_TO_USE_AGAIN)
        execute(db, "PRAGMA wal_autocheckpoint = 1000");
    /* The first read makes the log. */
    version_of(db);
}

/* Reading in WAL mode makes two files beside the database. Where that cannot or must not happen, a
 * database that has no log is read as a file that never changes. */
static int open_connection(const sql *db, file_link *link, const char *path)
{
    buffer folder = {0}, log = {0}, address = {0};
    buffer_format(&folder, "%.*s", file_folder_length(path), path);
    buffer_format(&log, "%s-wal", path);
    const bool is_to_read =
        db->purpose == SQL_TO_READ || (link->size > 0 && access(buffer_text(&folder), W_OK) != 0 &&
                                       access(buffer_text(&log), F_OK) != 0);
    buffer_add_text(&address, "file:");
    text_add_for_url(&address, path);
    buffer_add_text(&address,
                    is_to_read && access(buffer_text(&log), F_OK) != 0 ? "?immutable=1" : "");
    const int flags =
        is_to_read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    const int result = folder.failed || log.failed || address.failed
                           ? SQLITE_NOMEM
                           : sqlite3_open_v2(address.bytes, &link->connection,
                                             flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, NULL);
    buffer_free(&folder);
    buffer_free(&log);
    buffer_free(&address);
    return result;
}

static void open_file(sql *db, file_link *link, const char *path)
{
    /* It will hold the owner's token, so it is not for the machine's other users. */
    const int created = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (created >= 0)
        close(created);
    struct stat file;
    link->size = stat(path, &file) == 0 ? file.st_size : 0;
    if (!check(db, open_connection(db, link, path)))
        return;
    sqlite3_busy_handler(link->connection, wait_for_lock, db);
    /* Closing would otherwise fold a leftover log into a file that is being refused. */
    sqlite3_db_config(link->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, link->size > 0, NULL);
    /* SQLite would take a file of one byte for an empty one, and overwrite it. */
    if (link->size > 0 && link->size < HEADER_BYTES)
        store_damaged(db, "file is not a database");
}

static void connect_to(sql *db, const char *place)
{
    /* Counting its memory would make every allocation of every thread take one lock. */
    static atomic_flag is_configured = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&is_configured))
        sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    buffer_add_text(&db->name, place);
    db->link = calloc(1, sizeof(file_link));
    /* With a folder in front, ":memory:" and "file:…" are ordinary names. */
    char *path = sqlite3_mprintf("%s%s", *place == '/' ? "" : "./", place);
    if (db->link && path)
        open_file(db, db->link, path);
    else
        sql_fail_because(db, "out of memory");
    sqlite3_free(path);
}

static void close_connection(sql *db)
{
    for (sql_rows *rows = db->prepared; rows; rows = rows->next) {
        sqlite3_finalize(rows->own);
        rows->own = NULL;
    }
    if (db->link)
        sqlite3_close(connection_of(db));
}

/* An empty name gives a temporary database, which SQLite removes when it is closed. */
static void use_copy(sql *db)
{
    sqlite3 *copy;
    const int opened = sqlite3_open("", &copy);
    sqlite3_backup *backup =
        opened == SQLITE_OK ? sqlite3_backup_init(copy, "main", connection_of(db), "main") : NULL;
    const bool is_copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    if (sqlite3_backup_finish(backup) == SQLITE_OK && is_copied) {
        close_connection(db);
        ((file_link *)db->link)->connection = copy;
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
    .check_health = check_health,
    .confirm_commit = check_health,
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
