#include "core/deck_language.h"

#include "deck/foreign.h"
#include "store/built_in.h"
#include "store/translations.h"
#include "json/values.h"

#include <string.h>

hunch_status deck_find_translation(deck_translation *out, const char *name,
                                   const char *own_language, bool is_consensus,
                                   const char *language_tag, hunch_error *error)
{
    const size_t number = language_tag ? language_number(language_tag) : ENGLISH;
    *out = (deck_translation){0};
    if (number == ENGLISH || number == HUNCH_NONE || !is_consensus ||
        !language_is_english(own_language))
        return HUNCH_OK;
    const built_in *listed = built_in_find(name);
    if (!listed)
        return HUNCH_OK;
    *out = (deck_translation){language_code(number), listed->name};
    return translation_find(&out->text, number, listed->whole, error);
}

hunch_status deck_add_title(json_t *described, const deck_translation *words, hunch_error *error)
{
    if (!words->language)
        return HUNCH_OK;
    const translated_title found = translation_title(words);
    return pack_merge(described, error, "{s:s%, s:s%}", "title", found.title.start,
                      found.title.size, "think_of", found.think_of.start, found.think_of.size);
}

hunch_status deck_put_into(hunch_deck **deck, const char *name, const char *language_tag,
                           hunch_error *error)
{
    deck_translation words;
    TRY(deck_find_translation(&words, name, (*deck)->language, (*deck)->is_consensus, language_tag,
                              error));
    return words.language ? deck_translate(deck, &words, error) : HUNCH_OK;
}

hunch_status deck_put_only_into(hunch_deck **deck, const char *name, const char *language_tag,
                                hunch_error *error)
{
    hunch_status status = deck_put_into(deck, name, language_tag, error);
    if (status == HUNCH_OK)
        status = deck_drop_foreign(deck, error);
    if (status != HUNCH_OK)
        hunch_deck_free(*deck);
    return status;
}

/* A taught entry is stored with no mark if it is English. Here the deck's language has none. */
static bool mark_anew(json_t *entry, const char *field, const map *keys, const char *language_tag)
{
    const char *key = field_text(entry, "key"), *stored = field_text(entry, field);
    if (!*stored || map_has(keys, key))
        return true;
    excerpt words;
    buffer text = {0};
    const size_t marked = foreign_read_mark(&words, (excerpt){stored, strlen(stored)});
    if (marked == HUNCH_NONE)
        foreign_add_marked(&text, stored, language_code(ENGLISH));
    else
        buffer_add(&text, stored,
                   marked == language_number(language_tag) ? words.size : strlen(stored));
    const bool is_set =
        !text.failed && json_object_set_new(entry, field, json_string(buffer_text(&text))) == 0;
    buffer_free(&text);
    return is_set;
}

hunch_status deck_put_lesson_into(json_t *lesson, const hunch_deck *translated, hunch_error *error)
{
    size_t thing_at, answer_at;
    json_t *thing, *answer;
    bool is_set = true;
    json_array_foreach (json_object_get(lesson, "answers"), thing_at, thing) {
        is_set &= mark_anew(thing, "name", &translated->thing_keys, translated->language);
        json_array_foreach (json_object_get(thing, "answers"), answer_at, answer)
            is_set &= mark_anew(answer, "text", &translated->question_keys, translated->language);
    }
    return is_set ? HUNCH_OK : FAIL_MEMORY(error);
}
