/* The decks that are compiled into the program. */
#ifndef STORE_BUILT_IN_H
#define STORE_BUILT_IN_H

#include "store/store.h"

enum { FINGERPRINT_DIGITS = 16 };

/* A database that holds the built-in decks and nothing else. A WebAssembly host has it as a file.
 */
#define BUILT_IN_DATABASE "built-in"

typedef struct built_in {
    const char *name;
    const char *whole;       /* the deck of which a topic is a part, or else its own name */
    const char *start, *end; /* of its JSON; NULL in a build that reads BUILT_IN_DATABASE instead */
    const char *fingerprint; /* has no closing NUL */
} built_in;

/* NULL after the last. */
const built_in *built_in_at(size_t index);

/* NULL if there is none of that name. */
const built_in *built_in_find(const char *name);

/* The prepared parts that the build made of a deck, each after its size in four little-endian
 * bytes. NULL if this program has none for a deck with that fingerprint. */
const char *built_in_prepared(size_t *size, const char *fingerprint);

#endif
