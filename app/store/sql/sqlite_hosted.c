/* SQLite on the files of a WebAssembly host. There is one connection to each, so nothing is locked.
 * A transaction writes only as it commits, and the host keeps all of a call's writes or none, so no
 * journal is needed beyond the one in memory. */
#include "store/built_in.h"
#include "store/sql/hosted_files.h"
#include "store/sql/sqlite_link.h"

#include <arpa/inet.h>
#include <string.h>
#include <unistd.h>

/* Places in a database's header. */
enum { JOURNAL_KINDS_AT = 18, APPLICATION_ID_AT = 68 };

typedef struct hosted_file {
    sqlite3_file base;
    int number;
} hosted_file;

static int number_of(const sqlite3_file *file)
{
    return ((const hosted_file *)file)->number;
}

static int find_size(sqlite3_file *file, sqlite3_int64 *out)
{
    *out = (sqlite3_int64)hosted_file_size(number_of(file));
    return SQLITE_OK;
}

static int read_bytes(sqlite3_file *file, void *out, int size, sqlite3_int64 offset)
{
    hosted_file_read(number_of(file), out, size, (double)offset);
    /* A copy of a server's database says that it is in WAL mode, but comes without a log. */
    if (offset == 0 && size >= JOURNAL_KINDS_AT + 2)
        memset((char *)out + JOURNAL_KINDS_AT, 1, 2);
    return (double)(offset + size) <= hosted_file_size(number_of(file)) ? SQLITE_OK
                                                                        : SQLITE_IOERR_SHORT_READ;
}

static int write_bytes(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset)
{
    hosted_file_write(number_of(file), bytes, size, (double)offset);
    return SQLITE_OK;
}

static int resize(sqlite3_file *file, sqlite3_int64 size)
{
    hosted_file_resize(number_of(file), (double)size);
    return SQLITE_OK;
}

/* Also says that the file has no special traits. */
static int do_nothing(sqlite3_file *file)
{
    (void)file;
    return SQLITE_OK;
}

static int do_nothing_with(sqlite3_file *file, int level)
{
    (void)file, (void)level;
    return SQLITE_OK;
}

static int find_no_lock(sqlite3_file *file, int *out)
{
    (void)file;
    *out = false;
    return SQLITE_OK;
}

/* A commit says how large the file will be before it writes. Growing then, a host that has no more
 * memory stops with the file as it was. */
static int take_hint(sqlite3_file *file, int operation, void *argument)
{
    if (operation != SQLITE_FCNTL_SIZE_HINT)
        return SQLITE_NOTFOUND;
    const sqlite3_int64 size = *(const sqlite3_int64 *)argument;
    return (double)size > hosted_file_size(number_of(file)) ? resize(file, size) : SQLITE_OK;
}

static int open_file(sqlite3_vfs *system, const char *name, sqlite3_file *out, int flags,
                     int *granted)
{
    static const sqlite3_io_methods methods = {.iVersion = 1,
                                               .xClose = do_nothing,
                                               .xRead = read_bytes,
                                               .xWrite = write_bytes,
                                               .xTruncate = resize,
                                               .xSync = do_nothing_with,
                                               .xFileSize = find_size,
                                               .xLock = do_nothing_with,
                                               .xUnlock = do_nothing_with,
                                               .xCheckReservedLock = find_no_lock,
                                               .xFileControl = take_hint,
                                               .xDeviceCharacteristics = do_nothing};
    (void)system;
    const int number = name ? hosted_file_find(name) : NO_HOSTED_FILE;
    *(hosted_file *)out = (hosted_file){{number == NO_HOSTED_FILE ? NULL : &methods}, number};
    if (granted)
        *granted = flags;
    return out->pMethods ? SQLITE_OK : SQLITE_CANTOPEN;
}

/* SQLite asks and tidies up only after journals, and there are none. */
static int find_no_file(sqlite3_vfs *system, const char *name, int flags, int *out)
{
    (void)system, (void)name, (void)flags;
    *out = false;
    return SQLITE_OK;
}

static int remove_no_file(sqlite3_vfs *system, const char *name, int syncs)
{
    (void)system, (void)name, (void)syncs;
    return SQLITE_OK;
}

static int copy_name(sqlite3_vfs *system, const char *name, int room, char *out)
{
    (void)system;
    sqlite3_snprintf(room, out, "%s", name);
    return SQLITE_OK;
}

static int fill_at_random(sqlite3_vfs *system, int size, char *out)
{
    (void)system;
    return getentropy(out, (size_t)size) == 0 ? size : 0;
}

/* SQLite calls these two, where it has been built without a system of its own. */
int sqlite3_os_init(void)
{
    static sqlite3_vfs system = {.iVersion = 1,
                                 .szOsFile = sizeof(hosted_file),
                                 .mxPathname = 64,
                                 .zName = "hosted",
                                 .xOpen = open_file,
                                 .xDelete = remove_no_file,
                                 .xAccess = find_no_file,
                                 .xFullPathname = copy_name,
                                 .xRandomness = fill_at_random};
    return sqlite3_vfs_register(&system, true);
}

int sqlite3_os_end(void)
{
    return SQLITE_OK;
}

bool sqlite_exists(const char *place)
{
    const int file = hosted_file_find(place);
    return file != NO_HOSTED_FILE && hosted_file_size(file) > 0;
}

bool hosted_file_is_hunchs(const char *name)
{
    uint32_t id = 0;
    if (sqlite_exists(name))
        hosted_file_read(hosted_file_find(name), &id, sizeof id, APPLICATION_ID_AT);
    return ntohl(id) == APPLICATION_ID;
}

/* What follows "the database" in a message. The files' own names would mean nothing to a user. */
static const char *whereabouts(const char *place)
{
    if (strcmp(place, HOSTED_BACKUP) == 0)
        return "in the backup";
    return strcmp(place, BUILT_IN_DATABASE) == 0 ? "of built-in decks" : "on this device";
}

void sqlite_open(sql *db, const char *place)
{
    db->is_read_only = db->purpose == SQL_TO_READ;
    buffer_resize(&db->name, 0);
    buffer_add_text(&db->name, whereabouts(place));
    sqlite_check(
        db, sqlite3_open_v2(place, &((sqlite_link *)db->link)->connection,
                            db->is_read_only ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE, NULL));
}

void sqlite_settle_in(sql *db)
{
    if (db->is_read_only)
        sqlite_check_integrity(db);
    else
        sqlite_execute(db, "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = MEMORY; "
                           "PRAGMA synchronous = OFF; PRAGMA cache_spill = OFF");
}

/* Only the host knows whether the files last, and it tells the user. */
void sqlite_check_health(sql *db)
{
    (void)db;
}
