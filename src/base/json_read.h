/* Reading JSON into Jansson's values. Its own reader (2.14) drops a byte when it cannot grow its
 * buffer, and then aborts or writes past a block, which the library may never do. */
#ifndef BASE_JSON_READ_H
#define BASE_JSON_READ_H

#include "base/error.h"

#include <jansson.h>

/* Refuses what Jansson does with JSON_REJECT_DUPLICATES, and names the line. A real number becomes
 * the nearest double, whatever the locale. */
hunch_status json_read(json_t **out, const char *bytes, size_t size, hunch_error *error);

#endif
