/* A deck's language. languages/README.md describes the files. */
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

/* The size of the text without its question mark, if it has one. */
size_t language_before_question_mark(const char *text);

/* The part of its file that words headings, and a text in any part, or "". */
struct json_t *language_headings(const language *spoken);
const char *language_text_in(const struct json_t *object, const char *name);

char language_decimal_mark(const language *spoken);

/* Whether all its nouns have capitals, as in German. */
bool language_keeps_capitals(const language *spoken);

/* The word between twins. */
const char *language_or(const language *spoken);

#endif
