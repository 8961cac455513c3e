/* The one writer of JSON. It takes a whole value of Jansson's, or else one member at a time. */
#ifndef BASE_JSON_WRITE_H
#define BASE_JSON_WRITE_H

#include "base/buffer.h"

#include <jansson.h>

typedef enum json_spacing { JSON_TEXT_TIGHT, JSON_TEXT_SPACED } json_spacing;

/* Appends the value as one line of JSON. NULL fails the buffer. */
void json_add_text(buffer *out, const json_t *value, json_spacing spacing);

/* Each of these appends a member to the object that is open at the end of the buffer. With NULL for
 * `name` it appends an item to the open array, or begins an empty buffer. Names are not escaped. */
void json_open_object(buffer *out, const char *name);
void json_open_array(buffer *out, const char *name);
void json_put_number(buffer *out, const char *name, int64_t number);
void json_put_real(buffer *out, const char *name, double real);
void json_put_flag(buffer *out, const char *name, bool flag);
void json_put_value(buffer *out, const char *name, const json_t *value);
/* These two leave the member out if the text is NULL, or the flag false. */
void json_put_text(buffer *out, const char *name, const char *text);
void json_put_if_true(buffer *out, const char *name, bool flag);

/* For a name that may hold anything: the value then follows with NULL for its own. */
void json_put_name(buffer *out, const char *name);

void json_close_object(buffer *out);
void json_close_array(buffer *out);

#endif
