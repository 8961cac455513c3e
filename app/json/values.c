#include "json/values.h"

#include <math.h>
#include <string.h>

const char *field_text(const json_t *object, const char *name)
{
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

int64_t field_number(const json_t *object, const char *name)
{
    return json_integer_value(json_object_get(object, name));
}

bool field_flag(const json_t *object, const char *name)
{
    const json_t *flag = json_object_get(object, name);
    return json_is_true(flag);
}

bool field_is(const json_t *object, const char *name, const char *text)
{
    return strcmp(field_text(object, name), text) == 0;
}

hunch_status pack(json_t **out, hunch_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *out = json_vpack_ex(NULL, 0, format, arguments);
    va_end(arguments);
    return *out ? HUNCH_OK : FAIL_MEMORY(error);
}

hunch_status pack_append(json_t *array, hunch_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int failed = json_array_append_new(array, json_vpack_ex(NULL, 0, format, arguments));
    va_end(arguments);
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status pack_merge(json_t *object, hunch_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int failed = json_object_update_new(object, json_vpack_ex(NULL, 0, format, arguments));
    va_end(arguments);
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status hand_over(json_t **out, json_t *made, hunch_status status)
{
    if (status == HUNCH_OK)
        *out = made;
    else
        json_decref(made);
    return status;
}

void json_put_chance(buffer *out, const char *name, double chance)
{
    json_put_real(out, name, round(chance * 10000) / 10000);
}
