/* Stored pictures. A picture's id is a hash of its bytes, so its address never shows anything else,
 * and it lasts for as long as a thing of some deck has it. */
#ifndef CORE_PICTURES_H
#define CORE_PICTURES_H

#include "base/buffer.h"
#include "core/core.h"

/* Appends the bytes, and lends the media type. */
hunch_status picture_read(buffer *out, const char **type, core *app, const actor *who,
                          const char *id, hunch_error *error);

/* Appends a picture's bytes as a data URL, once they are checked and without their metadata. */
hunch_status picture_add_url(buffer *out, const void *bytes, size_t size, hunch_error *error);

/* Appends the bytes of a text in base64, which may be a whole data URL. */
hunch_status base64_add_bytes(buffer *out, const char *text, hunch_error *error);

/* The rest is for the core's own files, inside a transaction. */

enum { PICTURE_ID_SIZE = 33 };

/* Stores a data URL, or finds an id that is stored. For anything else the id is "". */
hunch_status pictures_keep(char id[PICTURE_ID_SIZE], store *db, const char *picture,
                           hunch_error *error);
hunch_status pictures_add_url(buffer *out, store *db, const char *id, hunch_error *error);

#endif
