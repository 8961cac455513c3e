/* An imported file's language, as its headings, questions and words for yes and no show it. */
#ifndef FORMAT_FILE_LANGUAGE_H
#define FORMAT_FILE_LANGUAGE_H

#include "format/table.h"

#include <hunch/tree.h>

/* These set the import's language and say so, unless one was given or it seems to be English. */
hunch_status file_language_of_table(table *read, hunch_error *error);
hunch_status file_language_of_tree(importer *work, const hunch_tree *tree, hunch_error *error);

#endif
