#include "base/excerpt.h"

#include "base/json_read.h"

#include <string.h>

excerpt excerpt_trimmed(const char *start, size_t size)
{
    for (; size > 0 && *start == ' '; size--)
        start++;
    while (size > 0 && start[size - 1] == ' ')
        size--;
    return (excerpt){start, size};
}

excerpt excerpt_take_until(excerpt *text, char separator)
{
    const char *start = text->start, *end = memchr(start, separator, text->size);
    const size_t size = end ? (size_t)(end - start) : text->size;
    *text = end ? excerpt_trimmed(end + 1, text->size - size - 1) : (excerpt){start + size, 0};
    return excerpt_trimmed(start, size);
}

double excerpt_take_amount(excerpt *text)
{
    json_t *number = NULL;
    const excerpt word = excerpt_take_until(text, ' ');
    /* strtod would go by the locale. */
    const double amount =
        word.size > 0 && json_read(&number, word.start, word.size, NULL) == HUNCH_OK
            ? json_number_value(number)
            : 0;
    json_decref(number);
    return amount > 0 ? amount : 0;
}

bool excerpt_is(excerpt part, const char *text)
{
    return strlen(text) == part.size && memcmp(part.start, text, part.size) == 0;
}
