/* What is printed of a deck: a Guess Who board, or a key that finds its things. */
#ifndef CORE_SHEETS_H
#define CORE_SHEETS_H

#include "core/core.h"
#include "key/key.h"

#include <jansson.h>

hunch_status deck_print_board(buffer *out, core *app, const actor *who, const char *name,
                              const char *language_tag, uint64_t seed, hunch_error *error);

/* The key as numbered couplets, for a deck that is small enough. */
hunch_status deck_print_key(json_t **out, core *app, const actor *who, const char *name,
                            const char *language_tag, hunch_error *error);

typedef struct built_key {
    hunch_tree *tree; /* the caller frees it */
    key_figures figures;
    size_t things;
} built_key;

/* For a deck of any size. */
hunch_status deck_build_key(built_key *out, core *app, const actor *who, const char *name,
                            hunch_error *error);

#endif
