#include "store/sql/postgres_link.h"

#include "base/text.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    SILENCE_MS = 3000, /* before asking whether the server is still there */
    RETRY_MS = 250     /* at least, between tries to connect */
};

/* The address comes last, so that its own parameters win. */
static const char *const KEYWORDS[] = {"connect_timeout",
                                       "tcp_user_timeout",
                                       "keepalives_idle",
                                       "fallback_application_name",
                                       "dbname",
                                       "client_encoding",
                                       NULL};
#define SETTINGS(address)                                                                          \
    ((const char *const[]){"2", "10000", "10", "hunch", address, "UTF8", NULL})

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void fail_with(sql *db, const char *message)
{
    char line[300];
    snprintf(line, sizeof line, "%.*s", (int)strcspn(message, "\n"), message);
    sql_fail_because(db, *line ? line : "the connection is lost");
}

void link_close(pg_link *link)
{
    PQfinish(link->connection);
    link->connection = NULL;
    link->is_listening = false;
}

static void lose_connection(sql *db, const char *cause)
{
    fail_with(db, cause);
    link_close(db->link);
}

/* A long silence may be a wait for a lock, so it is given up only if a new connection is ignored
 * as well. */
static bool await_input(sql *db)
{
    pg_link *link = db->link;
    while (link->connection && PQisBusy(link->connection)) {
        struct pollfd input = {.fd = PQsocket(link->connection), .events = POLLIN};
        if (poll(&input, 1, SILENCE_MS) == 0 &&
            PQpingParams(KEYWORDS, SETTINGS(link->address), true) == PQPING_NO_RESPONSE)
            lose_connection(db, "the server does not answer");
        else if (!PQconsumeInput(link->connection))
            lose_connection(db, PQerrorMessage(link->connection));
    }
    return link->connection != NULL;
}

static void fail_result(sql *db, const PGresult *result)
{
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    if (state && strcmp(state, "53100") == 0)
        sql_fail_because(db, "the disk is full");
    else if (state && strcmp(state, "55P03") == 0)
        sql_fail_because(db, "another program keeps it locked");
    else
        fail_with(db, message ? message : PQresultErrorMessage(result));
}

PGresult *link_next_result(sql *db)
{
    pg_link *link = db->link;
    while (await_input(db)) {
        PGresult *result = PQgetResult(link->connection);
        if (!result || PQresultStatus(result) != PGRES_FATAL_ERROR)
            return result;
        fail_result(db, result);
        PQclear(result);
        if (PQstatus(link->connection) != CONNECTION_OK)
            link_close(link);
    }
    return NULL;
}

PGresult *link_await(sql *db, int was_sent)
{
    PGresult *last = NULL;
    if (!was_sent)
        lose_connection(db, PQerrorMessage(((pg_link *)db->link)->connection));
    for (PGresult *result; (result = link_next_result(db)); last = result)
        PQclear(last);
    return last;
}

void link_execute(sql *db, const char *script)
{
    PQclear(link_await(db, PQsendQuery(((pg_link *)db->link)->connection, script)));
}

static void ignore_notice(void *unused, const char *message)
{
    (void)unused, (void)message;
}

static void set_up_session(sql *db, PGconn *connection)
{
    const char *encoding = PQparameterStatus(connection, "server_encoding");
    if (!encoding || (!text_same(encoding, "UTF8") && !text_same(encoding, "SQL_ASCII"))) {
        sql_fail_because(db,
                         "its encoding is not UTF8; make it with createdb -E UTF8 -T template0");
        return;
    }
    PQsetNoticeProcessor(connection, ignore_notice, NULL);
    /* What was acknowledged must last, whatever the server's usual setting. */
    link_execute(db, "SET search_path = hunch; SET lock_timeout = '30s';"
                     "SET idle_in_transaction_session_timeout = '5min';"
                     "SELECT set_config('synchronous_commit', 'on', false)"
                     " WHERE current_setting('synchronous_commit') = 'off'");
}

bool link_open(sql *db)
{
    pg_link *link = db->link;
    const int64_t began = milliseconds();
    if (link->connection)
        return true;
    if (link->has_copy) {
        sql_fail_because(db, "the connection was lost");
        return false;
    }
    if (began < link->retry_at_ms) {
        sql_fail(db, "%s", link->absence.message);
        return false;
    }
    link->connection = PQconnectdbParams(KEYWORDS, SETTINGS(link->address), true);
    if (PQstatus(link->connection) == CONNECTION_OK)
        set_up_session(db, link->connection);
    else
        fail_with(db, PQerrorMessage(link->connection));
    if (db->failed) {
        link_close(link);
        link->absence = db->failure;
        /* As long again as the try took, so that a server has time to turn requests away. */
        link->retry_at_ms = 2 * milliseconds() - began + RETRY_MS;
        return false;
    }
    link->session++;
    /* It may be another server now, or one that was restored, with other revisions. */
    db->epoch++;
    return true;
}
