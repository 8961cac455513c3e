/* JSON records as a table: a row for each record, and a column for each key that any of them has.
 * A nested object is a group of columns, and a list is a cell with several values. */
#ifndef FORMAT_RECORDS_H
#define FORMAT_RECORDS_H

#include "format/importer.h"
#include "format/lines.h"

hunch_status records_read(importer *work, const json_t *whole, hunch_error *error);

/* JSON Lines: a whole record on each of several lines. */
bool records_are_lines(lines text);
hunch_status records_read_lines(importer *work, lines text, hunch_error *error);

#endif
