#include "cli/keys.h"

#include "base/speech.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static bool is_among(const char *spellings, const char *typed, size_t size)
{
    char *part = strndup(typed, size), *folded = part ? text_fold(part) : NULL;
    char *list = text_fold(spellings);
    bool is_found = false;
    for (excerpt rest = {list, list ? strlen(list) : 0}; folded && rest.size > 0 && !is_found;)
        is_found = excerpt_is(excerpt_take_until(&rest, '|'), folded);
    free(part);
    free(folded);
    free(list);
    return is_found;
}

/* What follows the key, or NULL if the line is not that key. */
static const char *after_key(const char *line, const char *spellings, bool takes_name)
{
    const size_t size = takes_name ? strcspn(line, " ") : strlen(line);
    return is_among(spellings, line, size) ? line + size + strspn(line + size, " ") : NULL;
}

const char *keys_read(const char **name, const typed_key *keys, const char *line)
{
    const speech languages[] = {speech_chosen(), {0}};
    for (size_t i = 0; i < 2; i++) {
        for (const typed_key *key = keys; key->meaning; key++) {
            const char *rest =
                after_key(line, translated_in(&languages[i], key->spellings), key->takes_name);
            if (!rest)
                continue;
            if (name)
                *name = rest;
            return key->meaning;
        }
    }
    if (name)
        *name = "";
    return "";
}

const char *keys_read_reply(const char *line)
{
    static const typed_key REPLIES[] = {{"yes", TRANSLATABLE("y|yes")},
                                        {"no", TRANSLATABLE("n|no")},
                                        {"quit", TRANSLATABLE("q|quit")},
                                        {0}};
    return keys_read(NULL, REPLIES, line);
}
