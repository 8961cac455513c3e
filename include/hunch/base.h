/* What every part of libhunch shares: statuses, errors and the version.
 *
 * All text is NUL-terminated UTF-8. The library has no mutable globals: a handle that is passed as
 * const may be shared between threads, and any other belongs to one thread at a time. */
#ifndef HUNCH_BASE_H
#define HUNCH_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define HUNCH_API extern "C" __attribute__((visibility("default")))
#else
#define HUNCH_API __attribute__((visibility("default")))
#endif

/* The index that a look-up returns when it finds nothing. */
#define HUNCH_NONE SIZE_MAX

/* The longest name, question or answer, in bytes. */
#define HUNCH_MAX_TEXT 4096

typedef enum hunch_status {
    HUNCH_OK = 0,
    HUNCH_NO_MEMORY,
    HUNCH_INVALID,   /* the input is wrong */
    HUNCH_TOO_LARGE, /* the input is beyond a stated limit */
    HUNCH_NOT_FOUND,
    HUNCH_CONFLICT, /* the input clashes with what is already there */
    HUNCH_STORAGE   /* a file or database failed; the library itself uses neither */
} hunch_status;

/* Why a call failed, in words fit for a player: valid UTF-8 with no control characters.
 * Every `error` parameter may be NULL, and is written only on failure. */
typedef struct hunch_error {
    char message[512];
} hunch_error;

/* The library's version, such as "0.1.0". */
HUNCH_API const char *hunch_version(void);

/* Frees a text that the library returned through an out-parameter. NULL is allowed. */
HUNCH_API void hunch_free(void *text);

#endif
