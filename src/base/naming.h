/* How a language other than English puts names: their articles, the words around them, and their
 * plurals. It reads "names" in the language's file. base/english.h does the same for English. */
#ifndef BASE_NAMING_H
#define BASE_NAMING_H

#include "base/language.h"

enum { LONGEST_ARTICLE = 15 };

/* Gives the name after an article in lower case, and copies that article or "". */
const char *naming_split_article(char article[LONGEST_ARTICLE + 1], const language *spoken,
                                 const char *phrase);

/* What follows the first of a list's openings that the text has, or else the whole text. The lists
 * are "articles", "owners" (my, some) and "lead_ins" (it was). */
const char *naming_skip(const language *spoken, const char *list, const char *text);

/* The place of the word that names a source, as in "Burro de Shrek", or NULL. `source` follows it.
 */
const char *naming_find_source(const char **source, const language *spoken, const char *folded);

/* Appends the pattern as it must be for a name in its {}: "que {}" as "qu'{}" for "un chat". */
void naming_add_elided(buffer *out, const language *spoken, const char *pattern, const char *name);

/* Appends the folded text without accents or marks, and with spellings such as "ae" made one. */
void naming_add_plain(buffer *out, const language *spoken, const char *folded);

/* Whether two such texts have the same words, each in the singular or the plural. */
bool naming_differ_in_number(const language *spoken, const char *one, const char *other);

/* As english_add_singular, for the ending of a plain text and in both directions. */
bool naming_add_other_number(buffer *out, const language *spoken, const char *plain,
                             size_t attempt);

#endif
