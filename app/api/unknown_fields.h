/* Telling a developer of fields that Hunch passes over, such as a misspelt option. They are not
 * refused, since version 1.0.0 accepted them. */
#ifndef API_UNKNOWN_FIELDS_H
#define API_UNKNOWN_FIELDS_H

#include "base/buffer.h"

#include <jansson.h>

/* Makes `out` the reply's member "warnings", or empty if the route knows every field of the body.
 */
void warn_of_unknown_fields(buffer *out, const char *route, const json_t *body);

#endif
