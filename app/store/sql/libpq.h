/* libpq, loaded only when a database needs it. Linking it would bring in TLS, Kerberos and LDAP,
 * which take longer to load than most commands take to run. */
#ifndef STORE_SQL_LIBPQ_H
#define STORE_SQL_LIBPQ_H

#include <libpq-fe.h>

// clang-format off
#define LIBPQ_FUNCTIONS(EACH) \
    EACH(PQclear) EACH(PQcmdTuples) EACH(PQconnectdbParams) EACH(PQconninfoFree) \
    EACH(PQconninfoParse) EACH(PQconsumeInput) EACH(PQerrorMessage) EACH(PQfinish) \
    EACH(PQfreemem) EACH(PQftype) EACH(PQgetResult) EACH(PQgetisnull) EACH(PQgetvalue) \
    EACH(PQisBusy) EACH(PQnfields) EACH(PQnotifies) EACH(PQntuples) EACH(PQparameterStatus) \
    EACH(PQpingParams) EACH(PQresultErrorField) EACH(PQresultErrorMessage) EACH(PQresultStatus) \
    EACH(PQsendPrepare) EACH(PQsendQuery) EACH(PQsendQueryPrepared) EACH(PQsetNoticeProcessor) \
    EACH(PQsetSingleRowMode) EACH(PQsocket) EACH(PQstatus) EACH(PQtransactionStatus) \
    EACH(PQunescapeBytea)
// clang-format on

#define LIBPQ_POINTER(name) __typeof__(name) *(name);
extern struct libpq {
    LIBPQ_FUNCTIONS(LIBPQ_POINTER)
} pq;

/* Fills in `pq`, or says why it cannot. */
const char *libpq_load(void);

#endif
