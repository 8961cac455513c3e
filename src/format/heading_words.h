/* A heading as plain words, however it was spelled: "creatureName", "Creature_Name" and
 * "creature (name)" are all "creature name". */
#ifndef FORMAT_HEADING_WORDS_H
#define FORMAT_HEADING_WORDS_H

#include "base/arena.h"
#include "format/words.h"

/* Folded, with one space between words, and numbers as words of their own. NULL without memory. */
const char *heading_words(arena *memory, const char *heading);

enum { LONGEST_HEADING_WORD = 31 };

/* Takes the first of such words, cut to that length. False if there are no more. */
bool heading_next_word(char out[LONGEST_HEADING_WORD + 1], const char **words);

/* These take such words, and a list as word_is_among does. */
size_t heading_count_among(const char *words, const char *list);
bool heading_has(const char *words, const char *list);
bool heading_ends_in(const char *words, const char *list);

/* Such as "description" or "fun fact". */
bool heading_is_for_free_text(const char *words);

/* Whether the words say only that facts follow, as "traits" does. */
bool heading_is_empty_title(const char *words);

#endif
