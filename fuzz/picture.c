/* A picture that is accepted must be clean: cleaning it again changes nothing. */
#include "fuzz.h"

#include "format/picture.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    buffer once = {0}, twice = {0};
    const char *type;
    if (picture_clean(&once, &type, bytes, size, NULL) == HUNCH_OK) {
        require(picture_clean(&twice, &type, once.bytes, once.size, NULL) == HUNCH_OK);
        require(once.size == twice.size && memcmp(once.bytes, twice.bytes, once.size) == 0);
    }
    buffer_free(&once);
    buffer_free(&twice);
    return 0;
}
