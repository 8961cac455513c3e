/* Reporting failures. A message is a sentence without its capital and full stop. Its format
 * is translated here, but not the arguments. HUNCH_STORAGE and HUNCH_NO_MEMORY go to the
 * operator's log, so their messages stay English. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/speech.h"

#include <hunch/base.h>

/* The program's own status, for a file or database that failed. The library uses neither. */
#define HUNCH_STORAGE ((hunch_status)(HUNCH_CONFLICT + 1))

#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))

/* Sets the message and yields the status. A macro, so that analysers see which status it is. */
#define FAIL(error, status, ...) (error_set(error, __VA_ARGS__), (hunch_status)(status))
#define FAIL_MEMORY(error) FAIL(error, HUNCH_NO_MEMORY, IN_ENGLISH("out of memory"))

/* Returns a failure to the caller. Only for functions that have nothing to release. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        hunch_status tried = (call);                                                               \
        if (tried != HUNCH_OK)                                                                     \
            return tried;                                                                          \
    } while (0)

void error_set(hunch_error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* If `status` is a failure, turns its message into "place: message". Returns `status`,
 * which it reads more than once, so that must be no call. */
#define ERROR_AT(status, error, ...)                                                               \
    ((status) == HUNCH_OK ? HUNCH_OK : (error_prefix(status, error, __VA_ARGS__), (status)))
void error_prefix(hunch_status status, hunch_error *error, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
