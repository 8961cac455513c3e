/* Where the records are in JSON that another program wrote. */
#ifndef FORMAT_RECORDS_FIND_H
#define FORMAT_RECORDS_FIND_H

#include "format/importer.h"

typedef struct found_records {
    const json_t *records;   /* a list of them, or an object that has each under its name */
    const json_t *questions; /* the file's own list of questions, or NULL */
} found_records;

/* Looks inside wrappers, and offers the option `sheet` where there are several sets of records. */
hunch_status records_find(found_records *out, importer *work, const json_t *whole,
                          hunch_error *error);

/* Whether the object holds a list for each column, as data frames are saved. */
bool records_are_columns(const json_t *object);

/* Whether the key is "name", in any language that tables may be in. */
bool records_key_is_name(const char *key);

#endif
