/* Pictures are JPEG or PNG. They are never decoded here: only their structure is read. */
#ifndef FORMAT_PICTURE_H
#define FORMAT_PICTURE_H

#include "base/buffer.h"

enum { PICTURE_MOST_BYTES = 1 << 20, PICTURE_MOST_PIXELS = 2048 /* each way */ };

/* Checks a picture, and appends it without its metadata, such as where it was taken. `type` becomes
 * "image/jpeg" or "image/png". */
hunch_status picture_clean(buffer *out, const char **type, const void *bytes, size_t size,
                           hunch_error *error);

#endif
