/* A table's language, as its headings and its words for yes and no show it. */
#ifndef FORMAT_TABLE_LANGUAGE_H
#define FORMAT_TABLE_LANGUAGE_H

#include "format/table.h"

/* Sets the import's language and says so, unless one was given or it seems to be English. */
hunch_status table_find_language(table *read, hunch_error *error);

#endif
