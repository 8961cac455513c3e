/* The rows of the settings. Each function runs inside the caller's transaction. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "store/store.h"

typedef struct setting_row {
    const char *name, *value; /* lent until the next row */
} setting_row;

typedef struct sql_rows setting_cursor;
setting_cursor *setting_rows_list(store *db);
bool setting_rows_next(setting_row *out, store *db, setting_cursor *rows);

/* Without `replace`, a setting that exists stays as it is. */
void setting_row_put(store *db, const char *name, const char *value, bool replace);

#endif
