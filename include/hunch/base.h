/* What every part of libhunch shares. These rules hold unless a function says otherwise.
 *
 * Text is NUL-terminated UTF-8. A pointer may be NULL only where that is said.
 *
 * Errors: a function that returns a hunch_status can fail, and no other can. Any of them may give
 * HUNCH_NO_MEMORY, and lists its other failures. A failure writes `error` and changes nothing else:
 * no out-parameter and no handle. The library never prints, exits or touches a file.
 *
 * Ownership: what comes back through `out` is the caller's, to free with the function named. What
 * is returned as a const pointer is lent by its handle. Arguments are not kept after a call.
 *
 * Threads: there is no shared global state and no lock. Any number of threads may use a handle
 * through const pointers at once. While a call has it without const, no other may use it, or what
 * it lent.
 *
 * Later versions may add values to an enum, so take an unknown status for a failure. */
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

/* The index of nothing. */
#define HUNCH_NONE SIZE_MAX

/* The longest name, question or answer, in bytes. */
#define HUNCH_MAX_TEXT 4096

typedef enum hunch_status {
    HUNCH_OK = 0,
    HUNCH_NO_MEMORY = 1,
    HUNCH_INVALID = 2,   /* the input is wrong */
    HUNCH_TOO_LARGE = 3, /* the input is beyond a stated limit */
    HUNCH_NOT_FOUND = 4, /* what was asked for is not there */
    HUNCH_CONFLICT = 5   /* the input clashes with what is there */
} hunch_status;

/* Why a call failed, in English fit for a player: UTF-8 with no control characters. The words may
 * change between versions. Every `error` parameter may be NULL. */
typedef struct hunch_error {
    char message[512];
} hunch_error;

/* The version of the library that is running, such as "1.0.0". It is never freed. */
HUNCH_API const char *hunch_version(void);

/* Frees a text from hunch_deck_write or hunch_tree_write. NULL is allowed. */
HUNCH_API void hunch_free(void *text);

#endif
