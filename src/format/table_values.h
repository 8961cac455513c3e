/* The different values in a column of categories or lists, or in a set of slots, and which lines
 * have each. */
#ifndef FORMAT_TABLE_VALUES_H
#define FORMAT_TABLE_VALUES_H

#include "format/table.h"

typedef struct table_value {
    const char *text; /* as it was first written */
    size_t count;     /* of lines */
    size_t last_holder;
} table_value;

typedef struct value_holder {
    size_t line;
    size_t earlier; /* the value's holder before this one, or HUNCH_NONE */
} value_holder;

/* Free it with table_values_free, after a failure too. */
typedef struct table_values {
    table_value *each; /* in the order in which they first come */
    size_t count, capacity;
    value_holder *holders;
    size_t holder_count, holder_capacity;
    bool *is_complete; /* by line: it has no values but those that it lists */
    map numbers;       /* of the values, by any of their spellings */
    arena texts;
} table_values;

/* Reads the field as if it played that role, with any slots that follow it. */
hunch_status table_values_gather(table_values *out, const table *read, const table_field *field,
                                 role plays, hunch_error *error);

/* Keeps the `most` commonest, of those that two lines or more have. */
void table_values_keep_common(table_values *values, size_t most);

void table_values_free(table_values *values);

/* What stands between the values in the field's cells: the first of ; | , and / that any has. NUL
 * if none has. */
char table_separator(const table *read, const table_field *field);

#endif
