/* The decks that are compiled into the program. */
#ifndef STORE_BUILT_IN_H
#define STORE_BUILT_IN_H

#include "store/store.h"

enum { FINGERPRINT_DIGITS = 16 };

typedef struct built_in {
    const char *name, *start, *end;
    const char *fingerprint; /* has no closing NUL */
    const char *parts, *parts_end;
} built_in;

/* NULL after the last. */
const built_in *built_in_at(size_t index);

bool built_in_exists(const char *name);

/* The prepared parts that the build made of a deck, each after its size in four little-endian
 * bytes. NULL if this program has no deck with that fingerprint. */
const char *built_in_prepared(size_t *size, const char *fingerprint);

#endif
