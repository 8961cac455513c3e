/* A table as text, with commas, semicolons or tabs. */
#ifndef FORMAT_CSV_H
#define FORMAT_CSV_H

#include "base/encoding.h"
#include "format/grid.h"
#include "format/importer.h"

hunch_status csv_read(grid *out, importer *work, const decoded *file, hunch_error *error);

void csv_add_deck(buffer *out, const hunch_deck *deck);

#endif
