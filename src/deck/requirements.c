#include "deck/requirements.h"

#include <stdlib.h>
#include <string.h>

hunch_status deck_set_requirements(hunch_deck *deck, size_t question, const char *requires,
                                   hunch_error *error)
{
    const bool has_any = requires && *requires;
    char *copy = has_any ? strdup(requires) : NULL;
    if (has_any && !copy)
        return FAIL_MEMORY(error);
    free(deck->questions[question].requires);
    deck->questions[question].requires = copy;
    return HUNCH_OK;
}

hunch_status deck_add_requirement(hunch_deck *deck, size_t question, requirement required,
                                  hunch_error *error)
{
    const char *earlier = deck->questions[question].requires;
    const char *key = deck->questions[required.question].key;
    if (required.question == question || strchr(key, '\n'))
        return FAIL(error, HUNCH_INVALID, "it cannot require \"%.80s\"", key);
    buffer text = {0};
    buffer_format(&text, "%s%c%s\n", earlier ? earlier : "", required.is_yes ? '+' : '-', key);
    const hunch_status status =
        text.failed ? FAIL_MEMORY(error) : deck_set_requirements(deck, question, text.bytes, error);
    buffer_free(&text);
    return status;
}

bool deck_next_requirement(requirement *out, const char **cursor, const hunch_deck *deck)
{
    for (const char *end; *cursor && (end = strchr(*cursor, '\n'));) {
        const char *line = *cursor;
        *cursor = end + 1;
        out->is_yes = *line == '+';
        out->question = end > line
                            ? map_get_part(&deck->question_keys, line + 1, (size_t)(end - line) - 1)
                            : HUNCH_NONE;
        if (out->question != HUNCH_NONE)
            return true;
    }
    return false;
}
