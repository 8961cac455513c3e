/* The little English that the games need: articles, plurals, and the guesses of the tree games. */
#ifndef BASE_ENGLISH_H
#define BASE_ENGLISH_H

#include "base/buffer.h"

/* Returns the name after a leading "a", "an" or "the", or the whole name if it has none. */
const char *english_skip_article(const char *name);

/* "a" or "an", by the sound with which the word probably starts. */
const char *english_a_or_an(const char *word);

/* A guess at the article for "Is it …?". There is none for a proper name, a plural, an idea such as
 * "kindness", or a name that opens with a word such as "the" or "my". */
const char *english_article(const char *name);

/* The noun that a name is about, and its `size`: "bag" in "paper bag" and in "bag of chips". */
const char *english_head(const char *name, size_t *size);

/* Appends the folded name's other number, for each `attempt` from 0 until it returns false.
 * Spelling alone cannot tell "cookies" from "berries", so the caller tries each against the names
 * it knows. */
bool english_add_singular(buffer *out, const char *name, size_t attempt);
bool english_add_plural(buffer *out, const char *name, size_t attempt);

/* A tree's answer may be a name ("owl", "an owl") or a whole guess ("Is it an owl"). */
bool english_is_guess(const char *answer);

/* For any of those, these append "Is it an owl?" and "owl". Many trees give every answer a capital,
 * so only the caller can tell whether one is a proper name. */
void english_add_guess(buffer *out, const char *answer, bool is_proper);
void english_add_guessed_name(buffer *out, const char *answer);

#endif
