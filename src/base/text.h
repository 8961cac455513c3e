/* UTF-8 text: checking, tidying, comparing and measuring it. Nothing here depends on the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/buffer.h"
#include "base/character.h"

/* The length of the longest prefix that is valid UTF-8. */
size_t text_valid_prefix(const char *bytes, size_t size);

/* Appends the text with a space for each tab and U+FFFD for anything else that is unprintable. */
void text_add_printable(buffer *out, const char *text);

/* Appends the text as one part of a URL, with all but letters, digits and "-._~" escaped. */
void text_add_for_url(buffer *out, const char *text);

/* The terminal columns that text_add_printable's result takes. */
size_t text_width(const char *text);
size_t text_character_width(int32_t code);

size_t text_count_characters(const char *text);

/* Appends the printable text, cut with an ellipsis if it is wider than `width`. */
void text_add_clipped(buffer *out, const char *text, size_t width);

/* Copies a name or question with its white space trimmed and collapsed. Refuses one that is empty,
 * too long or holds controls; `what` names it in the message ("the name"). */
hunch_status text_tidy(char **out, const char *text, const char *what, hunch_error *error);

/* Only the refusals of text_tidy, for a text whose spaces are collapsed already. */
hunch_status text_check_tidy(const char *text, const char *what, hunch_error *error);

/* The form in which texts are compared: NFKC, case-folded, with white space tidied and curly
 * apostrophes straightened. Marks stay, since año is not ano. NULL if there is no memory. */
char *text_fold(const char *text);

/* Edits (insert, delete, replace, swap) between two texts; SIZE_MAX if either is very long. */
size_t text_distance(const char *a, const char *b);

/* How many edits may turn a word of this length into a typo rather than another word. */
size_t text_typo_allowance(const char *word);

/* Cuts ASCII white space from both ends, in place. */
char *text_trim(char *text);

/* Trims white space of any kind and makes each run of it one space, in place. The marks that
 * reorder text are dropped. Returns the size. */
size_t text_collapse_spaces(char *text);

/* These append the text with its first character as a capital, or its first `count` lowered. */
void text_add_capitalised(buffer *out, const char *text);
void text_add_lowered(buffer *out, const char *text, size_t count);

/* Of a text whose white space is tidy. */
size_t text_count_words(const char *text);

bool text_has_lower_case(const char *text);
bool text_starts_with_capital(const char *text);
bool text_is_letter(int32_t code);

/* Whether it has a letter, a digit or a picture, and so could be a name. */
bool text_has_word(const char *text);

/* The letter without its accent: e for é. */
int32_t text_unaccented(int32_t code);

/* The number, from 1, of the line on which the first `size` bytes end. */
size_t text_line_after(const char *text, size_t size);

/* Whether the first `size` bytes start or end so. */
bool text_starts_with(const char *text, size_t size, const char *start);
bool text_ends_with(const char *text, size_t size, const char *ending);

/* These ignore the case of ASCII letters. text_after returns what follows the prefix, or NULL. */
bool text_same(const char *a, const char *b);
const char *text_after(const char *text, const char *prefix);

/* "s" unless the count is 1. */
const char *text_plural(size_t count);

#endif
