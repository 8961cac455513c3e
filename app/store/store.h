/* What lasts. Every operation happens entirely or not at all, and is durable when it returns,
 * unless it is part of a unit or a batch. Any number of processes may share a database. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "base/error.h"

typedef struct sql store;

/* Whether a place is a postgresql:// address, rather than a file's path. */
bool store_is_remote(const char *place);

/* False for a file that is missing or empty. */
bool store_may_exist(const char *place);

/* Opens or creates the database, and brings its schema up to date. */
hunch_status store_open(store **out, const char *place, hunch_error *error);
/* The same, but makes no new database. */
hunch_status store_open_existing(store **out, const char *place, hunch_error *error);
/* The same, but an older version's database is read through an upgraded copy, so that its
 * version can still open it. It is for reading beside a server. */
hunch_status store_open_as_it_is(store **out, const char *place, hunch_error *error);
/* Changes nothing in it. An older version is read through an upgraded copy. */
hunch_status store_open_to_read(store **out, const char *place, hunch_error *error);

/* Another connection to a database that this process has opened, for another thread. */
hunch_status store_open_again(store **out, const char *place, hunch_error *error);

/* A new SQLite file with no log beside it, which is worthless after a failure. */
hunch_status store_open_draft(store **out, const char *path, hunch_error *error);

void store_close(store *db);

/* What messages call the database. It holds no password. */
const char *store_name(const store *db);

/* Lets a game fail at its start, rather than when its lesson is due. */
hunch_status store_check_writable(store *db, hunch_error *error);

/* Fails if the database is away, has become read-only, or is no longer the file of its name. */
hunch_status store_check_health(store *db, hunch_error *error);

typedef enum store_access {
    STORE_READ,      /* sees one moment throughout */
    STORE_WRITE_OWN, /* writes one game's rows, perhaps while other games' are written */
    /* The same, for writes that do no harm if the operation then fails. A batch may keep them,
     * which spares it the work of being ready to take them back. */
    STORE_APPEND,
    STORE_WRITE /* waits for every other STORE_WRITE */
} store_access;

/* Begins an operation. Its first failure is remembered: after that, writes do nothing and reads
 * find nothing, so the caller checks once, in store_end. */
void store_begin(store *db, store_access access);

/* Begins a STORE_WRITE that is not worth waiting for: it fails if another connection has the lock.
 */
void store_begin_if_free(store *db);

/* Commits if neither the database nor `status` has failed, and otherwise rolls back. The database's
 * failure wins, since it may be what caused the other. */
hunch_status store_end(store *db, hunch_status status, hunch_error *error);

/* Fails the operation because what it read makes no sense. */
hunch_status store_damaged(store *db, const char *what);

/* The operations of a unit all happen, if it ends with HUNCH_OK, or none does. It must not end so
 * once one of them has failed. */
void store_begin_unit(store *db);
hunch_status store_end_unit(store *db, hunch_status status, hunch_error *error);

/* The operations and units of a batch may reach the disk together, at the cost of one. Each still
 * succeeds or fails whole, but once the batch has written, no result may be told to anyone before
 * its end. If the end fails, none of them has happened. */
void store_begin_batch(store *db);
bool store_batch_has_written(const store *db);
hunch_status store_end_batch(store *db, hunch_error *error);

/* From now on, a write whose lock another connection has fails at once, and the caller tries it
 * again later. */
void store_set_impatient(store *db);
/* Whether a write has failed in that way since the last call. */
bool store_was_locked(store *db);
/* Takes the lock, and keeps it for as long as a batch keeps its transaction. False if another
 * connection still has it. */
bool store_claim_lock(store *db);

/* Copies what SQLite's log holds into the file. A commit does that when the log is long, and then
 * has little left to copy. */
void store_tidy_log(store *db);

/* The revisions of writes that were lost will be given out again, so a copy that is kept by its
 * revision is void once this number has changed. */
unsigned store_epoch(const store *db);

/* The number of a game between friends in which another process may have moved. It never waits,
 * and is for use outside a batch. */
enum { STORE_NO_NEWS = 0, STORE_ANY_NEWS = -1 };
int64_t store_next_news(store *db);

#endif
