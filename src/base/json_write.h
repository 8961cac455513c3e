/* The one writer of JSON. */
#ifndef BASE_JSON_WRITE_H
#define BASE_JSON_WRITE_H

#include "base/buffer.h"

#include <jansson.h>

/* Appends the value as one line of JSON. NULL fails the buffer. */
typedef enum json_spacing { JSON_TEXT_TIGHT, JSON_TEXT_SPACED } json_spacing;
void json_add_text(buffer *out, const json_t *value, json_spacing spacing);
void json_add_integer(buffer *out, json_int_t number);

/* Stands for JSON that is written already, between two brackets. Only json_add_text can read it. */
json_t *json_written_array(const buffer *items);

#endif
