/* A date, a time or a duration as its format shows it. */
#ifndef FORMAT_MOMENT_FORMAT_H
#define FORMAT_MOMENT_FORMAT_H

#include "base/buffer.h"
#include "format/format_code.h"

/* A date is spelled 2001-03-15 in any format, since the order of its parts depends on who opens the
 * workbook. Its time follows unless it is midnight. `days` is as in moment.h, and a duration counts
 * from `first_day`. */
void moment_add_formatted(buffer *out, const format_section *format, double days, double first_day);

#endif
