#include "base/speech.h"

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

static const char *text_at(const char *file, size_t table_at, size_t index)
{
    return file + number_at(file, number_at(file, table_at) + index * ENTRY_SIZE + ENTRY_SIZE / 2);
}

const char *translated(const char *text)
{
    const char *file = current.catalogue.start;
    /* The empty text would find the catalogue's own heading. */
    if (current.catalogue.size < HEADER_SIZE || !*text)
        return text;
    for (size_t low = 0, high = number_at(file, COUNT_AT); low < high;) {
        const size_t middle = low + (high - low) / 2;
        const int order = strcmp(text, text_at(file, ORIGINALS_AT, middle));
        if (order == 0)
            return text_at(file, TRANSLATIONS_AT, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return text;
}
