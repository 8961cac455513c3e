#include "base/language.h"

#include "base/json_read.h"
#include "base/language_files.h"
#include "base/memory.h"
#include "base/text.h"

#include <string.h>

static const char WITHOUT_A_FILE[] =
    "{\"or\": \"/\", \"headings\": {\"question\": \"{}?\", \"noun\": \"{}?\", \"plural\": \"{}?\","
    "\"decimal\": \".\", \"keeps_capitals\": true, \"category\": \"{heading}: {value}?\","
    "\"asked_category\": \"{heading}: {value}?\", \"count\": \"{heading} > {value}?\","
    "\"measure\": \"{heading} > {value}?\", \"asked_number\": \"{heading} > {value}?\"}}";

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

hunch_status language_check_tag(const char *tag, hunch_error *error)
{
    const size_t first = strspn(tag, LETTERS), size = strspn(tag, LETTERS "0123456789-");
    if (first < 2 || first > 3 || tag[size] || size >= LANGUAGE_TAG_SIZE ||
        (tag[first] && tag[first] != '-') || tag[size - 1] == '-' || strstr(tag, "--"))
        return FAIL(error, HUNCH_INVALID,
                    "\"%.40s\" is not a language's code; use one such as en, es, fr, de or pt-BR",
                    tag);
    return HUNCH_OK;
}

bool language_is(const char *tag, const char *code)
{
    const char *rest = text_after(tag, code);
    return rest && (!*rest || *rest == '-');
}

bool language_is_english(const char *tag)
{
    return language_is(tag, "en");
}

hunch_status language_open(language *out, const char *tag, hunch_error *error)
{
    TRY(language_check_tag(tag, error));
    excerpt file = language_file(tag, PART_GRAMMAR);
    if (file.size == 0)
        file = (excerpt){WITHOUT_A_FILE, strlen(WITHOUT_A_FILE)};
    *out = (language){.is_english = language_is_english(tag)};
    return json_read(&out->file, file.start, file.size, error);
}

void language_close(language *spoken)
{
    json_decref(spoken->file);
    spoken->file = NULL;
}

const char *language_text_in(const json_t *object, const char *name)
{
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

json_t *language_headings(const language *spoken)
{
    return json_object_get(spoken->file, "headings");
}

bool language_keeps_capitals(const language *spoken)
{
    return json_is_true(json_object_get(language_headings(spoken), "keeps_capitals"));
}

char language_decimal_mark(const language *spoken)
{
    return *language_text_in(language_headings(spoken), "decimal");
}

const char *language_or(const language *spoken)
{
    return language_text_in(spoken->file, "or");
}

size_t language_before_question_mark(const char *text)
{
    static const char *const marks[] = {"?", "？", "؟", "\u037E"};
    const size_t size = strlen(text);
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (text_ends_with(text, size, marks[i]))
            return size - strlen(marks[i]);
    return size;
}

bool language_is_question(const char *text)
{
    return text[language_before_question_mark(text)] != '\0';
}
