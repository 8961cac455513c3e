#include "json/picture_address.h"

json_t *picture_address(const char *id)
{
    return *id ? json_sprintf("api/v1/pictures/%s", id) : NULL;
}
