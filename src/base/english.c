#include "base/english.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

/* Returns what follows the first of the NULL-terminated prefixes that matches, or NULL. */
static const char *after_any(const char *text, const char *const *prefixes)
{
    const char *rest = NULL;
    while (*prefixes && !rest)
        rest = text_after(text, *prefixes++);
    return rest;
}

const char *english_skip_article(const char *name)
{
    static const char *const articles[] = {"a ", "an ", "the ", NULL};
    const char *rest = after_any(name, articles);
    return rest && *rest ? rest : name;
}

const char *english_a_or_an(const char *word)
{
    static const char *const consonant_sounds[] = {"eu",  "ewe", "one-", "one ", "uni", "use",
                                                   "uku", "ute", "ura",  "ufo",  "usb", NULL};
    static const char *const vowel_sounds[] = {"a",    "e",    "i",     "o",  "u", "hour",
                                               "heir", "hono", "hones", "x-", NULL};
    return !after_any(word, consonant_sounds) && after_any(word, vowel_sounds) ? "an" : "a";
}

const char *english_article(const char *name)
{
    bool is_common_noun = *name >= 'a' && *name <= 'z' && english_skip_article(name) == name;
    return is_common_noun ? english_a_or_an(name) : "";
}

static bool ends_with(const char *text, const char *ending)
{
    size_t size = strlen(text), ending_size = strlen(ending);
    return size >= ending_size && strcmp(text + size - ending_size, ending) == 0;
}

static void add_capitalised(buffer *out, const char *words)
{
    int32_t first;
    size_t size = text_next(words, &first);
    if (first > 0) {
        uint8_t capital[4];
        buffer_add(out, capital, (size_t)utf8proc_encode_char(utf8proc_totitle(first), capital));
        words += size;
    }
    buffer_add_text(out, words);
}

/* Only a leading verb tells how a sentence goes on. "Bald?" is terse, but never wrong. */
static void add_sentence(buffer *out, const char *words)
{
    static const struct {
        const char *verb, *opening;
    } openings[] = {
        {"is it ", "Is it "},      {"is ", "Is it "},           {"can it ", "Can it "},
        {"can you ", "Can you "},  {"can ", "Can it "},         {"does it ", "Does it "},
        {"has ", "Does it have "}, {"wears ", "Does it wear "}, {"lives ", "Does it live "},
        {"eats ", "Does it eat "}, {"lays ", "Does it lay "},   {"made of ", "Is it made of "},
    };
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        const char *rest = text_after(words, openings[i].verb);
        if (rest) {
            buffer_format(out, "%s%s", openings[i].opening, rest);
            return;
        }
    }
    add_capitalised(out, words);
}

void english_add_question(buffer *out, const char *heading)
{
    if (ends_with(heading, "?") || ends_with(heading, "？") || ends_with(heading, "؟")) {
        buffer_add_text(out, heading);
        return;
    }
    buffer words = {0};
    for (; *heading; heading++)
        buffer_add(&words, *heading == '_' ? " " : heading, 1);
    add_sentence(out, buffer_text(&words));
    buffer_add_char(out, '?');
    out->failed |= words.failed;
    buffer_free(&words);
}

bool english_is_guess(const char *answer)
{
    static const char *const openings[] = {"is it ", "is your ", "are you ", "could it be ", NULL};
    return after_any(answer + strspn(answer, " "), openings) != NULL;
}

/* The length of the text without the spaces and question marks at its end. */
static int unpunctuated(const char *text)
{
    size_t size = strlen(text);
    while (size > 0 && strchr(" ?", text[size - 1]))
        size--;
    return (int)size;
}

void english_add_guess(buffer *out, const char *answer)
{
    answer += strspn(answer, " ");
    if (!english_is_guess(answer)) {
        buffer_add_text(out, "Is it ");
        if (english_skip_article(answer) == answer)
            buffer_format(out, "%s ", english_a_or_an(answer));
    }
    buffer_format(out, "%.*s?", unpunctuated(answer), answer);
}

void english_add_guessed_name(buffer *out, const char *answer)
{
    answer += strspn(answer, " ");
    const char *rest = text_after(answer, "is it ");
    const char *name = english_skip_article(rest ? rest : answer);
    buffer_format(out, "%.*s", unpunctuated(name), name);
}
