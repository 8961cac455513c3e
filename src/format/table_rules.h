/* Rules that guess what a column beside the names is for. */
#ifndef FORMAT_TABLE_RULES_H
#define FORMAT_TABLE_RULES_H

#include "format/table_census.h"

/* Once the names are found: gives the field a role, unless it plainly holds answers, numbers or
 * categories. */
hunch_status table_apply_rules(table *read, table_field *field, const census *found,
                               hunch_error *error);

#endif
