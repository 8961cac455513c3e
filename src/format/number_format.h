/* From the number that a workbook stores to the text of its cell. Digits are never rounded away. */
#ifndef FORMAT_NUMBER_FORMAT_H
#define FORMAT_NUMBER_FORMAT_H

#include "base/buffer.h"

/* The code of a format that xlsx knows by its number alone, or "" if it shows a plain number. */
const char *number_format_built_in(size_t id);

/* Each replaces the stored text, unless it is not of the kind. */
void number_format_apply(buffer *text, const char *code, bool counts_from_1904);
void number_format_apply_to_iso(buffer *text, const char *code);

/* The same for a number whose format is known only by its unit. */
void number_spell(buffer *text, const char *unit, bool is_in_hundredths);

/* Whether a format that shows this in place of any digits names a value, as "female" does. A dash,
 * a bullet or a letter of a symbol font says less than the number. */
bool number_is_label(const char *shown);

#endif
