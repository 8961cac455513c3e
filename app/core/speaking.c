#include "core/speaking.h"

#include "store/translations.h"

hunch_status speaking_find(speech *out, const char *tag, hunch_error *error)
{
    const size_t language = *tag ? language_number(tag) : ENGLISH;
    *out = (speech){0};
    if (language == ENGLISH || language == HUNCH_NONE)
        return HUNCH_OK;
    TRY(translation_find(&out->catalogue, language, "messages", error));
    out->language = language;
    return HUNCH_OK;
}

hunch_status speaking_follow_game(const char *tag, hunch_error *error)
{
    speech of_game;
    TRY(speaking_find(&of_game, tag, error));
    if (!speech_chosen().is_asked_for)
        speech_choose(of_game);
    return HUNCH_OK;
}
