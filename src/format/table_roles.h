/* What each field of a table is for. */
#ifndef FORMAT_TABLE_ROLES_H
#define FORMAT_TABLE_ROLES_H

#include "format/table.h"

hunch_status table_assign_roles(table *read, hunch_error *error);

#endif
