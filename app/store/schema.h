/* The tables, as the list of migrations that build them. */
#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

#include "store/sql/sql.h"

typedef struct schema {
    const char *const *migrations; /* migrations[n] leads from version n to n + 1 */
    int version;
} schema;

extern const schema SCHEMA;

/* Runs the migrations that the database lacks, all or none. */
hunch_status schema_upgrade(sql *db, const schema *wanted, hunch_error *error);

#endif
