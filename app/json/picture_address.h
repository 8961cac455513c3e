/* How a view refers to a stored picture. */
#ifndef JSON_PICTURE_ADDRESS_H
#define JSON_PICTURE_ADDRESS_H

#include <jansson.h>

/* Where the server has a picture, relative to its own address. NULL if the id is empty. */
json_t *picture_address(const char *id);

#endif
