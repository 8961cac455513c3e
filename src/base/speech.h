/* The language in which this thread words things for people. It is English until a front chooses
 * another. libintl would go by the locale, which a server's requests would have to share. */
#ifndef BASE_SPEECH_H
#define BASE_SPEECH_H

#include "base/excerpt.h"

/* All zeros is English. */
typedef struct speech {
    size_t language;   /* its number */
    excerpt catalogue; /* a little-endian .mo file from the build, which lasts for good */
    bool is_asked_for; /* and so stands, whatever a game's language is */
} speech;

/* Gives the choice that it replaces, for the caller to put back. */
speech speech_choose(speech chosen);
speech speech_chosen(void);

/* The text in the chosen language, or else itself. It lasts for good. The build collects the
 * literals that are given to this, to TRANSLATABLE and to the functions that
 * cmake/Messages.cmake lists, and fails until every language has them. */
const char *translated(const char *text) __attribute__((format_arg(1)));

/* The same, in a language that need not be the chosen one. */
const char *translated_in(const speech *words, const char *text) __attribute__((format_arg(2)));

/* Of a whole wording's forms, the one that suits the count in the chosen language. */
const char *translated_count(const char *one, const char *several, size_t count)
    __attribute__((format_arg(1), format_arg(2)));

/* Marks a literal that is looked up later, such as one in a table. */
#define TRANSLATABLE(text) text

/* Keeps a literal out of the catalogues, since only a programmer or an operator can meet it. */
#define IN_ENGLISH(text) text

#endif
