/* Reading JSON into Jansson's values. Its own reader (2.14) drops a byte when it cannot grow its
 * buffer, and then aborts or writes past a block, which the library may never do. */
#ifndef BASE_JSON_READ_H
#define BASE_JSON_READ_H

#include "base/buffer.h"

#include <jansson.h>

enum { JSON_USUAL_DEPTH = 100 };

/* Refuses what Jansson does with JSON_REJECT_DUPLICATES, and names the line. A real number becomes
 * the nearest double, whatever the locale. */
hunch_status json_read(json_t **out, const char *bytes, size_t size, hunch_error *error);

/* A list's items as they were written, each followed by a NUL. */
typedef struct json_items {
    buffer texts;
    size_t count;
} json_items;

/* Start from {0}, which reads as json_read does. */
typedef struct json_reading {
    /* A list in the outermost object that is too long to hold as values. It is checked but left
     * empty, and its items are set apart. */
    const char *apart_name;
    size_t deepest;      /* a limit above JSON_USUAL_DEPTH */
    size_t lines_before; /* in the file, for messages */
} json_reading;

typedef struct json_document {
    json_t *root;
    json_items apart;
    json_t *deep_parts; /* NULL unless it nests beyond JSON_USUAL_DEPTH; then nothing may recurse */
} json_document;

/* After a failure there is nothing to free. */
hunch_status json_read_document(json_document *out, json_reading how, const char *bytes,
                                size_t size, hunch_error *error);
void json_document_free(json_document *document);

#endif
