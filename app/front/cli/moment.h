/* Times as people type and read them, in the local time zone. */
#ifndef CLI_MOMENT_H
#define CLI_MOMENT_H

#include "base/error.h"

/* Reads "2027-01-31", "2027-01-31 14:05", with seconds too, or a while ago: "90s", "45m", "2h" or
 * "3d". A day or a minute gives its first second, or with `at_end` its last. */
bool moment_parse(int64_t *out, const char *text, int64_t now, bool at_end);

enum { MOMENT_SIZE = 32 };
void moment_write(char out[MOMENT_SIZE], int64_t seconds);
void moment_write_day(char out[MOMENT_SIZE], int64_t seconds);

#endif
