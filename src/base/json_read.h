/* Reading JSON into Jansson's values. Its own reader (2.14) drops a byte when it cannot grow its
 * buffer, and then aborts or writes past a block, which the library may never do. */
#ifndef BASE_JSON_READ_H
#define BASE_JSON_READ_H

#include "base/buffer.h"

#include <jansson.h>

/* Refuses what Jansson does with JSON_REJECT_DUPLICATES, and names the line. A real number becomes
 * the nearest double, whatever the locale. */
hunch_status json_read(json_t **out, const char *bytes, size_t size, hunch_error *error);

/* A list's items as they were written, each followed by a NUL. */
typedef struct json_items {
    buffer texts;
    size_t count;
} json_items;

/* As json_read, for an object with a list too long to hold as values. The list under `name` is
 * checked but left empty, and its items are added to `items`, which the caller frees in any case.
 */
hunch_status json_read_apart(json_t **out, json_items *items, const char *name, const char *bytes,
                             size_t size, hunch_error *error);

#endif
