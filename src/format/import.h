/* From a file that someone saved to a deck: a table, a workbook, a tree file or our own JSON.
 *
 * Nothing is guessed in silence. An import says what it understood, and where a file could mean two
 * things it fails, and lists the options that would settle it. */
#ifndef FORMAT_IMPORT_H
#define FORMAT_IMPORT_H

#include "format/importer.h"

hunch_status import_file(importer *work, const void *bytes, size_t size, hunch_error *error);

/* Makes a deck with nothing in it. */
hunch_status import_nothing(importer *work, hunch_error *error);
void import_free(importer *work);

#endif
