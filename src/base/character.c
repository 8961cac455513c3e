#include "base/character.h"

#include <utf8proc.h>

size_t text_decode(const char *bytes, size_t size, int32_t *code)
{
    utf8proc_ssize_t used = utf8proc_iterate((const uint8_t *)bytes, (utf8proc_ssize_t)size, code);
    if (used > 0)
        return (size_t)used;
    *code = -1;
    return 1;
}
