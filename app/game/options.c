#include "game/options.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>

static const json_t *given(const json_t *object, const char *name)
{
    const json_t *value = json_object_get(object, name);
    return json_is_null(value) ? NULL : value;
}

hunch_status option_text(const char **out, const json_t *object, const char *name,
                         hunch_error *error)
{
    const json_t *value = given(object, name);
    if (value && !json_is_string(value))
        return FAIL(error, HUNCH_INVALID, "\"%s\" must be a text", name);
    if (value)
        *out = json_string_value(value);
    return HUNCH_OK;
}

hunch_status option_flag(bool *out, const json_t *object, const char *name, hunch_error *error)
{
    const json_t *value = given(object, name);
    if (value && !json_is_boolean(value))
        return FAIL(error, HUNCH_INVALID, "\"%s\" must be true or false", name);
    if (value)
        *out = json_is_true(value);
    return HUNCH_OK;
}

hunch_status option_number(int64_t *out, const json_t *object, const char *name, int64_t least,
                           int64_t most, hunch_error *error)
{
    const json_t *value = given(object, name);
    int64_t number = json_integer_value(value);
    if (value && (!json_is_integer(value) || number < least || number > most))
        return FAIL(error, HUNCH_INVALID, "\"%s\" must be a whole number from %lld to %lld", name,
                    (long long)least, (long long)most);
    if (value)
        *out = number;
    return HUNCH_OK;
}

hunch_status option_player(char **out, const json_t *object, const char *usual, hunch_error *error)
{
    const char *typed = usual;
    TRY(option_text(&typed, object, "player", error));
    if (strlen(typed) > LONGEST_PLAYER)
        return FAIL(error, HUNCH_TOO_LARGE, "a player's name may be at most %d bytes",
                    LONGEST_PLAYER);
    return text_tidy(out, *typed ? typed : usual, "the player's name", error);
}
