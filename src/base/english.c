#include "base/english.h"

#include "base/memory.h"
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
    /* The first word of "EU member" is spelt out. */
    const size_t capitals = strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (capitals == 2 && word[2] == ' ')
        return strchr("AEFHILMNORSX", *word) ? "an" : "a";
    return !after_any(word, consonant_sounds) && after_any(word, vowel_sounds) ? "an" : "a";
}

const char *english_head(const char *name, size_t *size)
{
    const char *of = strstr(name, " of "), *end = of ? of : name + strlen(name), *start = end;
    while (start > name && start[-1] != ' ')
        start--;
    *size = (size_t)(end - start);
    return start;
}

static bool ends_with_any(const char *word, size_t size, const char *const *endings)
{
    while (*endings && !text_ends_with(word, size, *endings))
        endings++;
    return *endings;
}

static bool is_any(const char *word, size_t size, const char *const *words)
{
    while (*words && !(strlen(*words) == size && text_after(word, *words)))
        words++;
    return *words;
}

static bool looks_plural(const char *word, size_t size)
{
    static const char *const singular_endings[] = {"ss", "us",    "sis",      "tis", "ris",
                                                   "'s", "ceros", "ceratops", NULL};
    static const char *const singulars[] = {
        "lens",   "atlas",   "canvas",     "pancreas",  "thermos", "ibis",
        "pelvis", "series",  "species",    "chamois",   "cosmos",  "bias",
        "alias",  "trellis", "metropolis", "chrysalis", NULL};
    static const char *const plurals[] = {"children", "people", "men",  "women", "teeth",
                                          "feet",     "geese",  "mice", "lice",  NULL};
    return is_any(word, size, plurals) ||
           (size > 3 && word[size - 1] == 's' && !ends_with_any(word, size, singular_endings) &&
            !is_any(word, size, singulars));
}

static bool looks_uncounted(const char *word, size_t size)
{
    static const char *const endings[] = {"ness", "ism", "logy", "graphy", "ware", "ing", NULL};
    static const char *const counted[] = {
        "ling",    "ring",     "wing",    "thing",    "ding",    "lemming", "lioness",   "harness",
        "witness", "organism", "prism",   "painting", "drawing", "carving", "engraving", "iking",
        "bunting", "stocking", "meeting", "morning",  "evening", NULL};
    return size > 5 && ends_with_any(word, size, endings) && !ends_with_any(word, size, counted);
}

static bool takes_article(const char *name)
{
    static const char *const openings[] = {"my ",    "your ",  "our ",  "his ",  "her ",
                                           "their ", "this ",  "that ", "some ", "every ",
                                           "no ",    "being ", NULL};
    size_t size;
    const char *head = english_head(name, &size);
    return english_skip_article(name) == name && !after_any(name, openings) &&
           !looks_plural(head, size) && !looks_uncounted(head, size);
}

const char *english_article(const char *name)
{
    return *name >= 'a' && *name <= 'z' && takes_article(name) ? english_a_or_an(name) : "";
}

/* Endings, singular and plural. The first rows are the commonest. */
static const char *const NUMBERS[][2] = {{"", "s"},
                                         {"s", "ses"},
                                         {"x", "xes"},
                                         {"z", "zes"},
                                         {"ch", "ches"},
                                         {"sh", "shes"},
                                         {"o", "oes"},
                                         {"y", "ies"},
                                         {"f", "ves"},
                                         {"fe", "ves"},
                                         {"man", "men"},
                                         {"child", "children"},
                                         {"person", "people"},
                                         {"tooth", "teeth"},
                                         {"foot", "feet"},
                                         {"goose", "geese"},
                                         {"mouse", "mice"},
                                         {"louse", "lice"},
                                         {"ox", "oxen"},
                                         {"tus", "ti"},
                                         {"pus", "pi"},
                                         {"gus", "gi"},
                                         {"quiz", "quizzes"}};

static bool add_other_number(buffer *out, const char *name, size_t attempt, bool is_plural)
{
    size_t size;
    const char *head = english_head(name, &size), *rest = head + size;
    /* "bass" is no plural of "bas", and nor is "is" of "i". */
    if (size < 3 || (is_plural && text_ends_with(head, size, "ss")))
        return false;
    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++) {
        const char *from = NUMBERS[i][is_plural], *to = NUMBERS[i][!is_plural];
        if (text_ends_with(head, size, from) && attempt-- == 0) {
            buffer_format(out, "%.*s%s%s", (int)(rest - name - (ptrdiff_t)strlen(from)), name, to,
                          rest);
            return true;
        }
    }
    return false;
}

bool english_add_singular(buffer *out, const char *name, size_t attempt)
{
    return add_other_number(out, name, attempt, true);
}

bool english_add_plural(buffer *out, const char *name, size_t attempt)
{
    return add_other_number(out, name, attempt, false);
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

void english_add_guess(buffer *out, const char *answer, bool is_proper)
{
    answer += strspn(answer, " ");
    if (!english_is_guess(answer)) {
        buffer_add_text(out, "Is it ");
        if (!is_proper && takes_article(answer))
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
