#include "base/naming.h"

#include "base/text.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

static const json_t *list_of(const language *spoken, const char *name)
{
    return json_object_get(json_object_get(spoken->file, "names"), name);
}

static const char *text_at(const json_t *list, size_t index)
{
    const char *text = json_string_value(json_array_get(list, index));
    return text ? text : "";
}

const char *naming_skip(const language *spoken, const char *list, const char *text)
{
    const json_t *openings = list_of(spoken, list);
    for (size_t i = 0; i < json_array_size(openings); i++) {
        const char *rest = text_after(text, text_at(openings, i));
        if (rest && *rest)
            return rest;
    }
    return text;
}

const char *naming_split_article(char article[LONGEST_ARTICLE + 1], const language *spoken,
                                 const char *phrase)
{
    const char *name =
        text_starts_with_capital(phrase) ? phrase : naming_skip(spoken, "articles", phrase);
    snprintf(article, LONGEST_ARTICLE + 1, "%.*s", (int)(name - phrase), phrase);
    text_trim(article);
    return name;
}

const char *naming_find_source(const char **source, const language *spoken, const char *folded)
{
    const json_t *links = list_of(spoken, "from");
    for (size_t i = 0; i < json_array_size(links); i++) {
        const char *link = strstr(folded, text_at(links, i));
        if (link) {
            *source = link + strlen(text_at(links, i));
            return link;
        }
    }
    return NULL;
}

void naming_add_elided(buffer *out, const language *spoken, const char *pattern, const char *name)
{
    const json_t *elisions = list_of(spoken, "elisions");
    const char *gap = strstr(pattern, "{}");
    for (size_t i = 0; gap && *name && strchr("aeiouAEIOU", *name) && i < json_array_size(elisions);
         i++) {
        const char *full = text_at(json_array_get(elisions, i), 0);
        if (text_ends_with(pattern, (size_t)(gap - pattern), full)) {
            buffer_format(out, "%.*s%s%s", (int)(gap - strlen(full) - pattern), pattern,
                          text_at(json_array_get(elisions, i), 1), gap);
            return;
        }
    }
    buffer_add_text(out, pattern);
}

/* Appends what the text's start is also spelled as, and gives the size of that start, or 0. */
static size_t add_respelling(buffer *out, const json_t *spellings, const char *text)
{
    for (size_t i = 0; i < json_array_size(spellings); i++) {
        const json_t *pair = json_array_get(spellings, i);
        if (text_after(text, text_at(pair, 0))) {
            buffer_add_text(out, text_at(pair, 1));
            return strlen(text_at(pair, 0));
        }
    }
    return 0;
}

void naming_add_plain(buffer *out, const language *spoken, const char *folded)
{
    const json_t *spellings = list_of(spoken, "spellings");
    for (size_t size; *folded; folded += size) {
        if ((size = add_respelling(out, spellings, folded)))
            continue;
        int32_t code;
        size = text_next(folded, &code);
        const int32_t plain = text_unaccented(code);
        if (plain >= 0x80)
            buffer_add(out, folded, size);
        else if (strchr(" -'", plain))
            buffer_add_char(out, ' ');
        else if (!strchr(".,!?:", plain) || (folded[1] >= '0' && folded[1] <= '9'))
            buffer_add_char(out, (char)plain);
    }
}

/* The size of the word without the ending, or 0 if too little would be left. */
static size_t stem_size(const char *word, size_t size, const char *ending)
{
    enum { SHORTEST_STEM = 2 };
    return size >= strlen(ending) + SHORTEST_STEM && text_ends_with(word, size, ending)
               ? size - strlen(ending)
               : 0;
}

static bool is_one_word(const json_t *plurals, const char *one, size_t one_size, const char *other,
                        size_t other_size)
{
    for (size_t i = 0; i < 2 * json_array_size(plurals); i++) {
        const json_t *endings = json_array_get(plurals, i / 2);
        const size_t stem = stem_size(one, one_size, text_at(endings, i % 2));
        if (stem > 0 && stem == stem_size(other, other_size, text_at(endings, 1 - i % 2)) &&
            memcmp(one, other, stem) == 0)
            return true;
    }
    return one_size == other_size && memcmp(one, other, one_size) == 0;
}

bool naming_differ_in_number(const language *spoken, const char *one, const char *other)
{
    const json_t *plurals = list_of(spoken, "plurals");
    while (*one && *other) {
        const size_t one_size = strcspn(one, " "), other_size = strcspn(other, " ");
        if (!is_one_word(plurals, one, one_size, other, other_size))
            return false;
        one += one_size + strspn(one + one_size, " ");
        other += other_size + strspn(other + other_size, " ");
    }
    return !*one && !*other;
}

bool naming_add_other_number(buffer *out, const language *spoken, const char *plain, size_t attempt)
{
    const json_t *endings = json_array_get(list_of(spoken, "plurals"), attempt / 2);
    const size_t stem = stem_size(plain, strlen(plain), text_at(endings, 1 - attempt % 2));
    if (endings && stem > 0)
        buffer_format(out, "%.*s%s", (int)stem, plain, text_at(endings, attempt % 2));
    return endings != NULL;
}
