#include "base/speech.h"

#include "base/plural_rule.h"

#include <stdint.h>
#include <string.h>

/* Where a .mo file's header has these. Each table has a size and an offset for every text, in the
 * order of the originals. */
enum { COUNT_AT = 8, ORIGINALS_AT = 12, TRANSLATIONS_AT = 16, HEADER_SIZE = 28, ENTRY_SIZE = 8 };

static _Thread_local speech current;

speech speech_choose(speech chosen)
{
    const speech before = current;
    current = chosen;
    return before;
}

speech speech_chosen(void)
{
    return current;
}

static size_t number_at(const char *file, size_t offset)
{
    const uint8_t *bytes = (const uint8_t *)file + offset;
    return bytes[0] | (size_t)bytes[1] << 8 | (size_t)bytes[2] << 16 | (size_t)bytes[3] << 24;
}

static excerpt text_at(const char *file, size_t table_at, size_t index)
{
    const size_t entry = number_at(file, table_at) + index * ENTRY_SIZE;
    return (excerpt){file + number_at(file, entry + ENTRY_SIZE / 2), number_at(file, entry)};
}

/* Each form of the translation ends with a NUL. There is no start if the catalogue lacks it. */
static excerpt look_up(excerpt catalogue, const char *text)
{
    const char *file = catalogue.start;
    size_t high = catalogue.size < HEADER_SIZE ? 0 : number_at(file, COUNT_AT);
    for (size_t low = 0; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const int order = strcmp(text, text_at(file, ORIGINALS_AT, middle).start);
        if (order == 0)
            return text_at(file, TRANSLATIONS_AT, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return (excerpt){0};
}

const char *translated_in(const speech *words, const char *text)
{
    /* The empty text would find the catalogue's heading. */
    const char *found = *text ? look_up(words->catalogue, text).start : NULL;
    return found ? found : text;
}

const char *translated(const char *text)
{
    return translated_in(&current, text);
}

const char *translated_count(const char *one, const char *several, size_t count)
{
    static const char RULE[] = "plural=";
    const excerpt forms = look_up(current.catalogue, one);
    const char *heading = look_up(current.catalogue, "").start;
    const char *rule = heading ? strstr(heading, RULE) : NULL;
    if (!forms.start || !rule)
        return count == 1 ? one : several;
    const char *form = forms.start;
    for (size_t skipped = plural_rule_apply(rule + strlen(RULE), count);
         skipped > 0 && form + strlen(form) < forms.start + forms.size; skipped--)
        form += strlen(form) + 1;
    return form;
}
