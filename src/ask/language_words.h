/* Reads a language's file in languages/asking into an empty vocabulary. A language that has none
 * leaves every word as content. */
#ifndef ASK_LANGUAGE_WORDS_H
#define ASK_LANGUAGE_WORDS_H

#include "ask/vocabulary.h"

hunch_status language_words_read(vocabulary *out, word_finder *finder, const char *tag,
                                 hunch_error *error);

#endif
