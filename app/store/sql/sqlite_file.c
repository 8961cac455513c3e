/* SQLite in one file, in WAL mode, synced at every commit. */
#include "store/sql/sqlite_link.h"

#include "base/text.h"
#include "files/file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    HEADER_BYTES = 100,
    PATIENCE_MS = 30000,
    RETRY_MS = 10,
    CHECKED_BYTES = 32 << 20 /* a larger file would be slow to check at every start */
};

/* Hunch never shrinks its file or takes it out of WAL mode, and a copy over it nearly always does
 * one or the other. The file is read through SQLite, since closing a second descriptor would drop
 * its locks. */
static bool is_overwritten(sqlite_link *link)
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
void sqlite_check_health(sql *db)
{
    sqlite_link *link = db->link;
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
        result = sqlite3_exec(sqlite_connection(db), "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
        if (result == SQLITE_BUSY)
            sqlite3_sleep(RETRY_MS);
    }
    sqlite_check(db, result);
}

void sqlite_settle_in(sql *db)
{
    sqlite_link *link = db->link;
    if (link->size <= CHECKED_BYTES && db->purpose != SQL_TO_USE_AGAIN)
        sqlite_check_integrity(db);
    if (db->failed)
        return;
    sqlite3_db_config(sqlite_connection(db), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    db->is_read_only = sqlite3_db_readonly(sqlite_connection(db), "main") == 1;
    link->has_log =
        !db->is_read_only && (db->purpose == SQL_TO_USE || db->purpose == SQL_TO_USE_AGAIN);
    if (link->has_log)
        use_write_ahead_log(db);
    else if (db->purpose == SQL_TO_DRAFT)
        sqlite_execute(db, "PRAGMA journal_mode = OFF");
    sqlite_execute(db, "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; "
                       "PRAGMA wal_autocheckpoint = 8000");
    /* A job that writes much copies it from the log itself, and leaves none of that to the loop. */
    if (db->purpose == SQL_TO_USE_AGAIN)
        sqlite_execute(db, "PRAGMA wal_autocheckpoint = 1000");
}

/* Reading in WAL mode makes two files beside the database. Where that cannot or must not happen, a
 * database that has no log is read as a file that never changes. */
static int open_connection(const sql *db, sqlite_link *link, const char *path)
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

static void open_file(sql *db, sqlite_link *link, const char *path)
{
    /* It will hold the owner's token, so it is not for the machine's other users. */
    const int created = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (created >= 0)
        close(created);
    struct stat file;
    link->size = stat(path, &file) == 0 ? file.st_size : 0;
    if (!sqlite_check(db, open_connection(db, link, path)))
        return;
    sqlite3_busy_handler(link->connection, wait_for_lock, db);
    /* Closing would otherwise fold a leftover log into a file that is being refused. */
    sqlite3_db_config(link->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, link->size > 0, NULL);
    /* SQLite would take a file of one byte for an empty one, and overwrite it. */
    if (link->size > 0 && link->size < HEADER_BYTES)
        store_damaged(db, "file is not a database");
}

void sqlite_open(sql *db, const char *place)
{
    /* With a folder in front, ":memory:" and "file:…" are ordinary names. */
    char *path = sqlite3_mprintf("%s%s", *place == '/' ? "" : "./", place);
    if (path)
        open_file(db, db->link, path);
    else
        sql_fail_because(db, "out of memory");
    sqlite3_free(path);
}

bool sqlite_exists(const char *place)
{
    return file_has_contents(place);
}
