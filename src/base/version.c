#include <hunch/base.h>

const char *hunch_version(void)
{
    return HUNCH_VERSION;
}
