/* The languages that Hunch has, and the files of each that the library holds. The build finds them,
 * and languages/README.md describes them. */
#ifndef BASE_LANGUAGE_FILES_H
#define BASE_LANGUAGE_FILES_H

#include "base/excerpt.h"

/* Languages are numbered from English. */
enum { ENGLISH = 0, MOST_LANGUAGES = 32 };

/* Of the language that serves a tag such as "es-MX". HUNCH_NONE if Hunch has none. */
size_t language_number(const char *tag);

/* Such as "es". NULL after the last. */
const char *language_code(size_t number);

typedef enum language_part {
    PART_GRAMMAR,
    PART_ASKING,
    PART_TRAITS,
    PART_FACES,
    LANGUAGE_PARTS
} language_part;

/* Empty if Hunch has no language for the tag. */
excerpt language_file(const char *tag, language_part part);

#endif
