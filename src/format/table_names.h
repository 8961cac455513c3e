/* Which of a table's columns holds the names, where none is simply headed so. */
#ifndef FORMAT_TABLE_NAMES_H
#define FORMAT_TABLE_NAMES_H

#include "format/table.h"

/* NULL if every field has another role. */
table_field *table_find_names(table *read);

/* Such as "local name" or "Latin", but not "currency name". The names must have been found. */
bool table_is_headed_as_other_names(table *read, const table_field *field);

/* Marks the guessed aliases that would lead to two things. */
void table_mark_shared_names(table *read);

#endif
