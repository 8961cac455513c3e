/* The little English that the games need: articles, and the guesses of the tree games. */
#ifndef BASE_ENGLISH_H
#define BASE_ENGLISH_H

#include "base/buffer.h"

/* Returns the name after a leading "a", "an" or "the", or the whole name if it has none. */
const char *english_skip_article(const char *name);

/* "a" or "an", by the sound with which the word probably starts. */
const char *english_a_or_an(const char *word);

/* A guess at the article for "Is it …?": none for a proper name or one that has its own. */
const char *english_article(const char *name);

/* A tree's answer may be a name ("owl", "an owl") or a whole guess ("Is it an owl"). */
bool english_is_guess(const char *answer);

/* For any of those, these append "Is it an owl?" and "owl". */
void english_add_guess(buffer *out, const char *answer);
void english_add_guessed_name(buffer *out, const char *answer);

#endif
