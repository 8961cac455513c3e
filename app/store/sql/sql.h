/* The thin layer under the store: transactions, statements and rows, on SQLite or PostgreSQL. SQL
 * is written once, in what the two have in common, with SQLite's ?1 for values.
 *
 * The first failure in an operation is remembered. After it, statements do nothing and queries
 * have no rows, so the store's code reads straight through and checks once, in store_end. */
#ifndef STORE_SQL_SQL_H
#define STORE_SQL_SQL_H

#include "base/buffer.h"
#include "store/store.h"

typedef struct sql sql;
typedef struct sql_rows sql_rows;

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
enum { SQL_MOST_VALUES = 16 };
#define VALUES(...) ((const sql_value[]){__VA_ARGS__, {.type = SQL_END}})

typedef enum sql_purpose {
    SQL_TO_USE,
    SQL_TO_USE_AGAIN, /* this process has it open already, and has checked it */
    SQL_TO_READ,      /* it stays exactly as it is, even if it is from an older version */
    SQL_TO_DRAFT      /* a new file with no log beside it, which is worthless after a failure */
} sql_purpose;

/* Opens or creates a database, given a file's path or a postgresql:// address. Writes nothing to
 * one that is damaged, another program's, or of a schema version above `newest_version`. */
hunch_status sql_open(sql **out, const char *place, sql_purpose purpose, int newest_version,
                      hunch_error *error);
void sql_close(sql *db);

/* Fails, with the cause, if the database can only be read. */
hunch_status sql_check_writable(sql *db, hunch_error *error);

/* A statement's text must be a literal: it is prepared once, and found again by its address.
 * `values` may be NULL. Rows last until the same query runs again or the operation ends. */
void sql_run(sql *db, const char *statement, const sql_value *values);
sql_rows *sql_query(sql *db, const char *statement, const sql_value *values);
bool sql_next(sql *db, sql_rows *rows);

/* As sql_query, for more rows than memory should hold. No other statement may run until the last
 * has been read or the operation ends. */
sql_rows *sql_scan(sql *db, const char *statement, const sql_value *values);

/* As sql_run. They return the number that the new row was given, and whether any row changed. */
int64_t sql_insert(sql *db, const char *statement, const sql_value *values);
bool sql_change(sql *db, const char *statement, const sql_value *values);

/* The first column of the first row, or 0. */
int64_t sql_scalar(sql *db, const char *statement, const sql_value *values);

/* These lend until the next row. sql_text gives "" for NULL, and sql_column is SQL_END past the
 * last column. */
sql_value sql_column(sql_rows *rows, int column);
int64_t sql_number(sql_rows *rows, int column);
const char *sql_text(sql_rows *rows, int column);
const char *sql_text_or_null(sql_rows *rows, int column);
const void *sql_blob(sql_rows *rows, int column, size_t *size);

/* The schema's version is 0 in a new database. A migration is a script that raises it by one. */
int sql_version(sql *db);
void sql_migrate(sql *db, const char *script, int version);

/* A database that can only be read cannot be migrated, so this puts a private copy in its place. It
 * still counts as read-only. */
hunch_status sql_prepare_to_migrate(sql *db, hunch_error *error);

/* After rows were inserted with their own numbers, makes new rows get higher ones. */
void sql_renumber(sql *db);

/* Appends a line for each fault that the database finds in its own files. */
void sql_inspect(buffer *faults, sql *db);

/* Lets other processes hear of a positive number through store_next_news, once this is committed.
 */
void sql_announce(sql *db, int64_t number);

#endif
