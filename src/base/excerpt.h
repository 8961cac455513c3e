/* A stretch of someone else's text, for reading it field by field without a copy. */
#ifndef BASE_EXCERPT_H
#define BASE_EXCERPT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct excerpt {
    const char *start;
    size_t size;
} excerpt;

/* Without the spaces at its ends. */
excerpt excerpt_trimmed(const char *start, size_t size);

/* Takes what comes before the next separator off the text, or else all of it. Both are trimmed. */
excerpt excerpt_take_until(excerpt *text, char separator);

/* Takes the next word. 0 unless it is a positive number. */
double excerpt_take_amount(excerpt *text);

bool excerpt_is(excerpt part, const char *text);

#endif
