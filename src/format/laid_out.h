/* Tables that are laid out for the eye: in Markdown, or lined up with spaces. */
#ifndef FORMAT_LAID_OUT_H
#define FORMAT_LAID_OUT_H

#include "format/grid.h"
#include "format/lines.h"

bool laid_out_is_markdown(lines text);
hunch_status laid_out_read_markdown(grid *out, lines text, hunch_error *error);

/* How many columns the first lines have if spaces divide them, or 0 if they do not agree. */
size_t laid_out_count_columns(lines text);
hunch_status laid_out_read_spaced(grid *out, lines text, size_t columns, hunch_error *error);

#endif
