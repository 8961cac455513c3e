#include "deck/names.h"

#include "base/english.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static size_t find_folded(const hunch_deck *deck, const char *folded)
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
    *out = find_folded(deck, folded);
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

static size_t nearest(const hunch_deck *deck, const char *typed)
{
    size_t best = HUNCH_NONE, fewest = text_typo_allowance(typed) + 1, thing;
    const char *name;
    for (const struct map_entry *entry = NULL;
         (entry = map_next(&deck->thing_names, entry, &name, &thing));) {
        size_t edits = text_distance(typed, english_skip_article(name));
        bool wins_tie = edits == fewest && best != HUNCH_NONE &&
                        strcmp(deck->things[thing].key, deck->things[best].key) < 0;
        if (edits < fewest || wins_tie) {
            best = thing;
            fewest = edits;
        }
    }
    return best;
}

hunch_status deck_near_miss(size_t *out, const hunch_deck *deck, const char *name,
                            hunch_error *error)
{
    char *folded = text_fold(name);
    if (!folded)
        return FAIL_MEMORY(error);
    bool known = find_folded(deck, folded) != HUNCH_NONE;
    *out = known ? HUNCH_NONE : nearest(deck, english_skip_article(folded));
    free(folded);
    return HUNCH_OK;
}

static bool has_word_starting(const char *name, const char *start, bool anywhere)
{
    bool found = text_after(name, start);
    while (anywhere && !found && (name = strchr(name, ' ')))
        found = text_after(++name, start);
    return found;
}

static void add_once(size_t *list, size_t *count, size_t thing)
{
    for (size_t i = 0; i < *count; i++)
        if (list[i] == thing)
            return;
    list[(*count)++] = thing;
}

hunch_status deck_complete(size_t *out, size_t *count, const hunch_deck *deck, const char *start,
                           hunch_error *error)
{
    char *folded = text_fold(start);
    if (!folded)
        return FAIL_MEMORY(error);
    const size_t room = *folded ? *count : 0;
    *count = 0;
    for (int anywhere = 0; anywhere < 2; anywhere++) {
        const char *name;
        size_t thing;
        for (const struct map_entry *entry = NULL;
             *count < room && (entry = map_next(&deck->thing_names, entry, &name, &thing));)
            if (has_word_starting(name, english_skip_article(folded), anywhere))
                add_once(out, count, thing);
    }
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
    buffer_format(out, "%s%s%s", article, *article ? " " : "", thing->name);
}
