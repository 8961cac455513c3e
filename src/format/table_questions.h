/* A table's fields as questions. Keys come from headings and values, so they outlive changes in how
 * those are worded. */
#ifndef FORMAT_TABLE_QUESTIONS_H
#define FORMAT_TABLE_QUESTIONS_H

#include "format/table.h"

hunch_status table_add_questions(table *read, const table_field *field, hunch_error *error);

#endif
