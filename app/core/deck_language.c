#include "core/deck_language.h"

#include "deck/foreign.h"
#include "store/built_in.h"
#include "store/translations.h"
#include "json/values.h"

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
