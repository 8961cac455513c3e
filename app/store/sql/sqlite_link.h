/* A connection to SQLite, and the part of its driver that depends on where the database's bytes
 * are. A build has one of two: sqlite_file.c, or for WebAssembly sqlite_hosted.c. */
#ifndef STORE_SQL_SQLITE_LINK_H
#define STORE_SQL_SQLITE_LINK_H

#include "store/sql/driver.h"

#include <sqlite3.h>

enum { APPLICATION_ID = 0x48756E63 }; /* "Hunc" */

typedef struct sqlite_link {
    sqlite3 *connection;
    int64_t data_version;

    /* A file's. */
    sqlite3_int64 size; /* before it was opened */
    bool has_log;       /* it is in WAL mode, and this connection writes */
    sqlite3_int64 largest_size;
    bool was_overwritten;
} sqlite_link;

static inline sqlite3 *sqlite_connection(const sql *db)
{
    return ((const sqlite_link *)db->link)->connection;
}

/* In sqlite.c. The first turns SQLite's result into the operation's failure, and is then false. */
bool sqlite_check(sql *db, int result);
void sqlite_execute(sql *db, const char *script);
void sqlite_check_integrity(sql *db);

/* In each of the two. */
bool sqlite_exists(const char *place);
void sqlite_open(sql *db, const char *place);
void sqlite_settle_in(sql *db);
void sqlite_check_health(sql *db);

#endif
