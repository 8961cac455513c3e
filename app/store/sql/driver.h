/* What sql.c needs from a kind of database. Only sql.c and the drivers include this. */
#ifndef STORE_SQL_DRIVER_H
#define STORE_SQL_DRIVER_H

#include "store/sql/sql.h"
#include "store/store.h"

struct sql_rows {
    sql *db;
    const char *text;
    void *own; /* the driver's; NULL until the statement first runs */
    struct sql_rows *next;
};

/* A function that fails says so with sql_fail. Only those marked "always" are called after that. */
typedef struct sql_driver {
    /* Whether one commit for many requests pays. It holds the lock for longer, which costs nothing
     * where there is only one writer at a time anyway. */
    bool takes_batches;

    void (*connect)(sql *db, const char *place);
    void (*settle_in)(sql *db);  /* once the version has been accepted; may be NULL */
    void (*disconnect)(sql *db); /* always; frees the rows' own parts too */

    void (*check_health)(sql *db); /* fails if what is written now would not last */

    void (*begin)(sql *db, store_access access);
    void (*lock)(sql *db);
    void (*confirm_commit)(sql *db);                /* may be NULL */
    bool (*can_commit)(sql *db);                    /* always */
    bool (*roll_back)(sql *db, const char *script); /* always */

    void (*start)(sql_rows *rows, const sql_value *values, bool is_scan);
    bool (*step)(sql_rows *rows);
    sql_value (*column)(sql_rows *rows, int column);
    bool (*has_changed)(sql_rows *rows);
    void (*finish)(sql_rows *rows); /* always */
    int64_t (*last_number)(sql *db);

    int (*version)(sql *db);
    void (*migrate)(sql *db, const char *script, int version);
    void (*use_copy)(sql *db); /* from now on, a private one in place of the database */

    /* These may be NULL. */
    void (*tidy_log)(sql *db);
    void (*renumber)(sql *db);
    void (*inspect)(buffer *faults, sql *db);
    void (*announce)(sql *db, int64_t number);

    int64_t (*next_news)(sql *db);
} sql_driver;

struct sql {
    const sql_driver *driver;
    void *link; /* the driver's */
    buffer name;
    sql_rows *prepared;
    sql_purpose purpose;
    bool is_read_only;
    bool is_impatient, was_locked; /* see store_set_impatient */
    unsigned epoch;

    bool failed;
    hunch_error failure;

    /* A unit or a batch keeps its transaction open from its first write on. In a batch, each
     * operation or unit is a savepoint. */
    store_access access;
    bool is_writing, has_savepoint;
    bool is_lost; /* the database has dropped that transaction */
    bool in_batch, in_unit, unit_raised_revisions;
};

extern const sql_driver SQLITE_DRIVER, POSTGRES_DRIVER;

/* Only the first failure is kept. */
void sql_fail(sql *db, const char *format, ...) PRINTF_LIKE(2, 3);

/* Fails with "cannot use the database NAME: cause". */
void sql_fail_because(sql *db, const char *cause);

#endif
