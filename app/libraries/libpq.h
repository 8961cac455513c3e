/* PostgreSQL's client, loaded on demand. */
#ifndef LIBRARIES_LIBPQ_H
#define LIBRARIES_LIBPQ_H

#include "libraries/on_demand.h"

#include <libpq-fe.h>

#define PQclear ON_DEMAND(LIBPQ, PQclear)
#define PQcmdTuples ON_DEMAND(LIBPQ, PQcmdTuples)
#define PQconnectdbParams ON_DEMAND(LIBPQ, PQconnectdbParams)
#define PQconninfoFree ON_DEMAND(LIBPQ, PQconninfoFree)
#define PQconninfoParse ON_DEMAND(LIBPQ, PQconninfoParse)
#define PQconsumeInput ON_DEMAND(LIBPQ, PQconsumeInput)
#define PQerrorMessage ON_DEMAND(LIBPQ, PQerrorMessage)
#define PQfinish ON_DEMAND(LIBPQ, PQfinish)
#define PQfreemem ON_DEMAND(LIBPQ, PQfreemem)
#define PQftype ON_DEMAND(LIBPQ, PQftype)
#define PQgetResult ON_DEMAND(LIBPQ, PQgetResult)
#define PQgetisnull ON_DEMAND(LIBPQ, PQgetisnull)
#define PQgetvalue ON_DEMAND(LIBPQ, PQgetvalue)
#define PQisBusy ON_DEMAND(LIBPQ, PQisBusy)
#define PQnfields ON_DEMAND(LIBPQ, PQnfields)
#define PQnotifies ON_DEMAND(LIBPQ, PQnotifies)
#define PQntuples ON_DEMAND(LIBPQ, PQntuples)
#define PQparameterStatus ON_DEMAND(LIBPQ, PQparameterStatus)
#define PQpingParams ON_DEMAND(LIBPQ, PQpingParams)
#define PQresultErrorField ON_DEMAND(LIBPQ, PQresultErrorField)
#define PQresultErrorMessage ON_DEMAND(LIBPQ, PQresultErrorMessage)
#define PQresultStatus ON_DEMAND(LIBPQ, PQresultStatus)
#define PQsendPrepare ON_DEMAND(LIBPQ, PQsendPrepare)
#define PQsendQuery ON_DEMAND(LIBPQ, PQsendQuery)
#define PQsendQueryPrepared ON_DEMAND(LIBPQ, PQsendQueryPrepared)
#define PQsetNoticeProcessor ON_DEMAND(LIBPQ, PQsetNoticeProcessor)
#define PQsetSingleRowMode ON_DEMAND(LIBPQ, PQsetSingleRowMode)
#define PQsocket ON_DEMAND(LIBPQ, PQsocket)
#define PQstatus ON_DEMAND(LIBPQ, PQstatus)
#define PQtransactionStatus ON_DEMAND(LIBPQ, PQtransactionStatus)
#define PQunescapeBytea ON_DEMAND(LIBPQ, PQunescapeBytea)

#endif
