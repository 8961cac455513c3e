/* The language in which this thread words things for people. It is English until a front chooses
 * another. libintl would go by the locale, which a server's requests would have to share. */
#ifndef BASE_SPEECH_H
#define BASE_SPEECH_H

#include "base/excerpt.h"

/* All zeros is English. */
typedef struct speech {
    size_t language;   /* its number */
    excerpt catalogue; /* a little-endian .mo file from the build, which lasts for good */
} speech;

/* Gives the choice that it replaces, for the caller to put back. */
speech speech_choose(speech chosen);
speech speech_chosen(void);

/* The text in the chosen language, or else itself. It lasts for good. The build collects the
 * literals that are given to this, to TRANSLATABLE and to the functions that
 * languages/messages/keywords.txt lists, and fails until every language has them. */
const char *translated(const char *text) __attribute__((format_arg(1)));

/* Marks a literal that is looked up later, such as one in a table. */
#define TRANSLATABLE(text) text

/* Of two whole wordings, the one that suits the count. */
#define TRANSLATED_COUNT(count, one, several) ((count) == 1 ? translated(one) : translated(several))

#endif
