/* A table as text: with commas, semicolons, tabs or bars, or laid out for the eye. */
#ifndef FORMAT_CSV_H
#define FORMAT_CSV_H

#include "base/progress.h"
#include "deck/deck.h"
#include "format/grid.h"
#include "format/lines.h"

/* Whether "name" stands alone on the first line. Spaces, bars and backticks below it are parts of
 * names. */
bool csv_is_list_of_names(lines text);

/* `layout` becomes words such as "separated by commas". `listener` may be NULL. */
hunch_status csv_read(grid *out, const char **layout, lines text, progress *listener,
                      hunch_error *error);

void csv_add_deck(buffer *out, const hunch_deck *deck);

#endif
