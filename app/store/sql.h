/* The thin driver under the store: transactions, statements and rows.
 *
 * The first failure in a transaction is remembered. After it, statements do nothing and queries
 * have no rows, so the store's code reads straight through and checks once, in sql_end. */
#ifndef STORE_SQL_H
#define STORE_SQL_H

#include "base/error.h"

typedef struct sql sql;
typedef struct sql_rows sql_rows;

typedef enum sql_access { SQL_READ, SQL_WRITE } sql_access;

typedef struct sql_value {
    enum { SQL_END, SQL_NUMBER, SQL_TEXT, SQL_BLOB } type;
    int64_t number;
    const void *bytes; /* a NULL text is SQL's NULL */
    size_t size;
} sql_value;

#define NUMBER(value) ((sql_value){.type = SQL_NUMBER, .number = (int64_t)(value)})
#define TEXT(value) ((sql_value){.type = SQL_TEXT, .bytes = (value)})
#define BLOB(value, length) ((sql_value){.type = SQL_BLOB, .bytes = (value), .size = (length)})

/* The values of ?1, ?2 and so on. */
#define VALUES(...) ((const sql_value[]){__VA_ARGS__, {.type = SQL_END}})

/* Opens or creates a database. Writes nothing to a file that is damaged, another program's, or of
 * a schema version above `newest_version`. */
hunch_status sql_open(sql **out, const char *path, int newest_version, hunch_error *error);
void sql_close(sql *db);

/* Fails, with the cause, if the database can only be read. */
hunch_status sql_check_writable(sql *db, hunch_error *error);

/* A write waits for other writers. Outside a batch, it is on the disk when sql_end returns. */
void sql_begin(sql *db, sql_access access);

/* Commits if neither the database nor `status` has failed, and otherwise rolls back.
 * The database's failure wins, since it may be what caused the other. */
hunch_status sql_end(sql *db, hunch_status status, hunch_error *error);

/* As store_begin_batch and its fellows. */
void sql_begin_batch(sql *db);
bool sql_batch_has_written(const sql *db);
hunch_status sql_end_batch(sql *db, hunch_error *error);

/* A lost batch's revisions will be given out again, so a copy kept by its revision is void once
 * this number has changed. */
unsigned sql_lost_batches(const sql *db);

/* Fails the transaction because what it read makes no sense. */
hunch_status sql_damaged(sql *db, const char *what);

/* A statement's text must be a literal: it is prepared once, and found again by its address.
 * `values` may be NULL. Rows last until the same query runs again or the transaction ends. */
void sql_run(sql *db, const char *statement, const sql_value *values);
sql_rows *sql_query(sql *db, const char *statement, const sql_value *values);
bool sql_next(sql *db, sql_rows *rows);

/* As sql_run. They return the number that the new row was given, and whether any row changed. */
int64_t sql_insert(sql *db, const char *statement, const sql_value *values);
bool sql_change(sql *db, const char *statement, const sql_value *values);

/* The first column of the first row, or 0. */
int64_t sql_scalar(sql *db, const char *statement, const sql_value *values);

/* These lend until the next row. sql_text gives "" for NULL. */
int64_t sql_number(sql_rows *rows, int column);
const char *sql_text(sql_rows *rows, int column);
const char *sql_text_or_null(sql_rows *rows, int column);
const void *sql_blob(sql_rows *rows, int column, size_t *size);

/* The schema's version is 0 in a new database. A migration is a script that raises it by one. */
int sql_version(sql *db);
void sql_migrate(sql *db, const char *script, int version);

#endif
