/* A deck with no phrasebook borrows the wordings of common traits, such as wearing a hat, for those
 * of its questions that ask about one. The lists are in the form of a phrasebook, with a trait's
 * name for a formula. */
#ifndef ASK_COMMON_H
#define ASK_COMMON_H

#include "deck/phrasebook.h"

/* Steps through the language's lists, from a cursor of {0}. False at the end. */
typedef struct common_cursor {
    size_t list;
    excerpt rest;
} common_cursor;

typedef struct common_trait {
    excerpt name, wordings;
    bool is_negated; /* the wordings ask the reverse of the trait */
} common_trait;

bool common_next(common_trait *out, common_cursor *cursor, const char *language_tag);

#endif
