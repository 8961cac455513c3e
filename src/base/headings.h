/* Questions made from bare headings, in a deck's language. A language that has no file asks a
 * heading as it stands. */
#ifndef BASE_HEADINGS_H
#define BASE_HEADINGS_H

#include "base/language.h"

/* "glasses" as "Does it have glasses?". A question is appended word for word. */
void language_add_question(buffer *out, const language *spoken, const char *heading);

/* Gives the words a capital and the language's question marks. */
void language_add_sentence(buffer *out, const language *spoken, const char *words);

/* How a folded heading would be asked: "can fly", "black", or as anything else. */
typedef enum heading_form { FORM_SENTENCE, FORM_ADJECTIVE, FORM_OTHER } heading_form;
heading_form language_form_of(const language *spoken, const char *folded);

/* Whether what someone typed is a bare trait, and not a question or a sentence. */
bool language_is_heading(const char *typed);

/* A question from what someone typed, which is a sentence more often than a heading. It is checked
 * and tidied first. */
hunch_status language_add_typed(buffer *out, const char *tag, const char *typed,
                                hunch_error *error);

/* "Is its hair red?" and "Does it have more than 2 legs?". The number has a decimal point. */
void language_add_category(buffer *out, const language *spoken, const char *heading,
                           const char *value);
void language_add_threshold(buffer *out, const language *spoken, const char *heading,
                            const char *number, const char *unit);

#endif
