#include "base/english.h"

#include "base/text.h"

#include <string.h>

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
