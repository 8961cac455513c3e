/* Our reader of JSON must agree with Jansson's, on what is valid and on what it says. */
#include "fuzz.h"

#include "base/json_read.h"

#include <math.h>

static bool are_alike(json_t *own, json_t *theirs)
{
    size_t index;
    const char *name;
    json_t *entry;
    bool is_so = theirs && json_typeof(own) == json_typeof(theirs) &&
                 json_array_size(own) == json_array_size(theirs) &&
                 json_object_size(own) == json_object_size(theirs);
    json_array_foreach (own, index, entry)
        is_so = is_so && are_alike(entry, json_array_get(theirs, index));
    json_object_foreach (own, name, entry)
        is_so = is_so && are_alike(entry, json_object_get(theirs, name));
    /* To json_equal, the two zeros are the same. */
    is_so = is_so && !signbit(json_real_value(own)) == !signbit(json_real_value(theirs));
    return is_so && (json_is_array(own) || json_is_object(own) || json_equal(own, theirs));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    hunch_error error;
    json_t *own = NULL;
    /* Jansson passes over a NUL that follows a number. */
    const size_t length = strnlen((const char *)bytes, size);
    json_t *theirs =
        json_loadb((const char *)bytes, length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, NULL);
    if (json_read(&own, (const char *)bytes, length, &error) == HUNCH_OK)
        require(are_alike(own, theirs));
    else
        require(!theirs || strstr(error.message, "too deeply"));
    json_decref(own);
    json_decref(theirs);
    return 0;
}
