#include "deck/names.h"

#include "base/english.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

size_t deck_thing_by_name(const hunch_deck *deck, const char *folded)
{
    const char *bare = english_skip_article(folded);
    size_t thing = map_get(&deck->thing_names, folded);
    if (thing == HUNCH_NONE)
        thing = map_get(&deck->thing_names, bare);
    return thing == HUNCH_NONE ? map_get(&deck->bare_names, bare) : thing;
}

hunch_status hunch_deck_find_thing(size_t *out, const hunch_deck *deck, const char *name,
                                   hunch_error *error)
{
    char *folded = text_fold(name);
    if (!folded)
        return FAIL_MEMORY(error);
    *out = deck_thing_by_name(deck, folded);
    free(folded);
    return HUNCH_OK;
}

hunch_status deck_match_thing(size_t *out, const hunch_deck *deck, const char *key,
                              const char *name, hunch_error *error)
{
    *out = deck_thing_by_key(deck, key);
    return *out == HUNCH_NONE ? hunch_deck_find_thing(out, deck, name, error) : HUNCH_OK;
}

hunch_status deck_match_question(size_t *out, const hunch_deck *deck, const char *key,
                                 const char *text, hunch_error *error)
{
    *out = deck_question_by_key(deck, key);
    if (*out != HUNCH_NONE)
        return HUNCH_OK;
    char *folded = deck_fold_question(text);
    if (!folded)
        return FAIL_MEMORY(error);
    *out = map_get(&deck->question_texts, folded);
    free(folded);
    return HUNCH_OK;
}

static bool is_capital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

deck_thing thing_from_phrase(char *phrase)
{
    size_t start = (size_t)(english_skip_article(phrase) - phrase);
    if (start == 0 || (is_capital(phrase[0]) && is_capital(phrase[start])))
        return (deck_thing){.name = phrase};
    phrase[start - 1] = '\0';
    for (char *letter = phrase; *letter; letter++)
        if (is_capital(*letter))
            *letter += 'a' - 'A';
    return (deck_thing){.name = phrase + start, .article = phrase};
}

void thing_add_phrase(buffer *out, const deck_thing *thing, const char *language_tag)
{
    const char *guessed = language_is_english(language_tag) ? english_article(thing->name) : "";
    const char *article = thing->article ? thing->article : guessed;
    const bool is_elided = text_ends_with(article, strlen(article), "'");
    buffer_format(out, "%s%s%s", article, *article && !is_elided ? " " : "", thing->name);
}
