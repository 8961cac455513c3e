/* The other sites whose pages may play here: by calling the API, or with the web app in a frame.
 * A list has them as browsers write them, with spaces between. */
#ifndef HTTP_ORIGINS_H
#define HTTP_ORIGINS_H

#include "base/buffer.h"

/* Appends those that the owner has typed, with commas between, or says what is wrong with one. */
hunch_status origins_add(buffer *list, const char *typed, hunch_error *error);

#endif
