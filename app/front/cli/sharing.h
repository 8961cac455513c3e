/* What the commands that let other people in have in common. */
#ifndef CLI_SHARING_H
#define CLI_SHARING_H

#include "core/core.h"

/* Checks a --url, and appends it without any slash at its end. */
hunch_status sharing_add_url(buffer *out, const char *url, hunch_error *error);

/* Prints a QR code. */
hunch_status sharing_show_code(const char *url, hunch_error *error);

#endif
