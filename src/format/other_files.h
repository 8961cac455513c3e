/* Files that Hunch cannot import, and can name. */
#ifndef FORMAT_OTHER_FILES_H
#define FORMAT_OTHER_FILES_H

#include "format/lines.h"

/* Each fails if it knows the file, and says what to do. */
hunch_status refuse_other_bytes(const void *bytes, size_t size, hunch_error *error);
hunch_status refuse_other_text(lines text, hunch_error *error);

hunch_status refuse_locked_workbook(hunch_error *error);

#endif
