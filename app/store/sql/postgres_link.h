/* A connection to PostgreSQL that never hangs on a server that has gone, and can be made again. */
#ifndef STORE_SQL_POSTGRES_LINK_H
#define STORE_SQL_POSTGRES_LINK_H

#include "libraries/libpq.h"
#include "store/sql/driver.h"

typedef struct pg_link {
    char *address;      /* may hold a password */
    PGconn *connection; /* NULL while the database is away */
    unsigned session;   /* counts connections, since each has its own prepared statements */
    int64_t retry_at_ms;
    hunch_error absence; /* why the last try failed */
    bool is_listening;
    bool has_copy; /* its tables are temporary ones, which go with the connection */
    unsigned statements;
} pg_link;

/* Connects unless it is connected. False, having failed `db`, if it cannot. */
bool link_open(sql *db);
void link_close(pg_link *link);

/* The next result of what was sent, or NULL after the last. An error fails `db`, and gives NULL. */
PGresult *link_next_result(sql *db);

/* Takes what a PQsend function returned, waits for all results, and gives the last. */
PGresult *link_await(sql *db, int was_sent);

void link_execute(sql *db, const char *script);

#endif
