/* A deck's language, and questions made from bare headings in it. languages/README.md describes the
 * files. A language that has none asks a heading as it stands. */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include "base/buffer.h"

enum { LANGUAGE_TAG_SIZE = 36 };

typedef struct language {
    struct json_t *file;
    bool is_english;
} language;

/* A tag is such as "es" or "pt-BR". */
hunch_status language_check_tag(const char *tag, hunch_error *error);
bool language_is(const char *tag, const char *code);
bool language_is_english(const char *tag);

hunch_status language_open(language *out, const char *tag, hunch_error *error);
void language_close(language *spoken);

/* Whether the text ends in a question mark, of any script. */
bool language_is_question(const char *text);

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

/* Whether all its nouns have capitals, as in German. */
bool language_keeps_capitals(const language *spoken);

/* The word between twins. */
const char *language_or(const language *spoken);

#endif
