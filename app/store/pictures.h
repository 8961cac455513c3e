/* Stored pictures. A picture's id is a hash of its bytes, so its address never shows anything else,
 * and it lasts for as long as a thing of some deck has it. */
#ifndef STORE_PICTURES_H
#define STORE_PICTURES_H

#include "base/buffer.h"
#include "store/store.h"

#include <jansson.h>

/* Where the server has a picture, relative to its own address. NULL if the id is empty. */
json_t *picture_address(const char *id);

/* Appends the bytes, and lends the media type. */
hunch_status store_read_picture(buffer *out, const char **type, store *db, const char *id,
                                hunch_error *error);

/* Appends a picture's bytes as a data URL, once they are checked and without their metadata. */
hunch_status picture_add_url(buffer *out, const void *bytes, size_t size, hunch_error *error);

/* Appends the bytes of a text in base64, which may be a whole data URL. */
hunch_status base64_add_bytes(buffer *out, const char *text, hunch_error *error);

/* The rest is for the store's own files, inside a transaction. */

enum { PICTURE_ID_SIZE = 33 };

/* Stores a data URL, or finds an id that is stored. For anything else the id is "". */
hunch_status pictures_keep(char id[PICTURE_ID_SIZE], store *db, const char *picture,
                           hunch_error *error);
hunch_status pictures_add_url(buffer *out, store *db, const char *id, hunch_error *error);
void pictures_sweep(store *db);

#endif
