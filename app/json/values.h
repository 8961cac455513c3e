/* Reading and writing the JSON in which moves, views and lessons are kept. */
#ifndef JSON_VALUES_H
#define JSON_VALUES_H

#include "base/json_write.h"
#include "deck/cell.h"

#include <hunch/deck.h>

#include <jansson.h>

/* A field of an object, which may be NULL. One that is absent or of another type is "", 0, false.
 */
const char *field_text(const json_t *object, const char *name);
int64_t field_number(const json_t *object, const char *name);
bool field_flag(const json_t *object, const char *name);
bool field_is(const json_t *object, const char *name, const char *text);

static inline json_t *last_of(const json_t *array)
{
    return json_array_get(array, json_array_size(array) - 1);
}

/* json_pack, and its variants that add to an array or merge into an object, as statuses. */
hunch_status pack(json_t **out, hunch_error *error, const char *format, ...);
hunch_status pack_append(json_t *array, hunch_error *error, const char *format, ...);
hunch_status pack_merge(json_t *object, hunch_error *error, const char *format, ...);

/* Gives the caller what was made if `status` is HUNCH_OK, and otherwise frees it. */
hunch_status hand_over(json_t **out, json_t *made, hunch_status status);

/* A number from 0 to 1, to four places. */
void json_put_chance(buffer *out, const char *name, double chance);

#endif
