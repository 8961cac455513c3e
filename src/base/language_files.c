#include "base/language_files.h"

#include "base/embed.h"
#include "base/language.h"
#include "base/memory.h"
#include "languages.h"

#define EMBED_LANGUAGE(code)                                                                       \
    EMBED(code##_grammar, "languages/" #code "/grammar.json");                                     \
    EMBED(code##_asking, "languages/" #code "/asking.txt");                                        \
    EMBED(code##_traits, "languages/" #code "/traits.txt");                                        \
    EMBED(code##_faces, "languages/" #code "/faces.txt");
LANGUAGES(EMBED_LANGUAGE)

#define ENDS(name)                                                                                 \
    {                                                                                              \
        name##_start, name##_end                                                                   \
    }
#define LIST_LANGUAGE(code)                                                                        \
    {#code, {ENDS(code##_grammar), ENDS(code##_asking), ENDS(code##_traits), ENDS(code##_faces)}},

static const struct {
    const char *code;
    struct {
        const char *start, *end;
    } parts[LANGUAGE_PARTS];
} FILES[] = {LANGUAGES(LIST_LANGUAGE)};

_Static_assert(COUNT_OF(FILES) <= MOST_LANGUAGES, "raise MOST_LANGUAGES");

size_t language_number(const char *tag)
{
    for (size_t number = 0; number < COUNT_OF(FILES); number++)
        if (language_is(tag, FILES[number].code))
            return number;
    return HUNCH_NONE;
}

const char *language_code(size_t number)
{
    return number < COUNT_OF(FILES) ? FILES[number].code : NULL;
}

excerpt language_file(const char *tag, language_part part)
{
    const size_t number = language_number(tag);
    if (number == HUNCH_NONE)
        return (excerpt){""};
    const char *start = FILES[number].parts[part].start, *end = FILES[number].parts[part].end;
    return (excerpt){start, (uintptr_t)end - (uintptr_t)start};
}
