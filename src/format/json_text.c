#include "format/json_text.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/csv.h"

#include <string.h>

static const char WHITE_SPACE[] = " \t\r\n";

/* A bracket alone is not enough, since a table's first cell may be "[name]". */
static bool starts_as_json(span text)
{
    static const char *const starts[] = {"{\"", "{}",    "[{\"", "[\"", "[[\"",
                                         "[[[", "[[{\"", "[[0,", "[[1,"};
    char start[8] = "";
    for (size_t at = 0, count = 0; at < text.size && count + 1 < sizeof start; at++)
        if (!strchr(WHITE_SPACE, text.text[at]))
            start[count++] = text.text[at];
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (text_after(start, starts[i]))
            return true;
    return false;
}

static bool ends_as_json(span text)
{
    while (text.size > 0 && strchr(WHITE_SPACE, text.text[text.size - 1]))
        text.size--;
    return text.size > 0 && strchr("}]", text.text[text.size - 1]);
}

bool json_text_find(lines *out, lines text)
{
    enum { MOST_TITLES = 3 };
    *out = text;
    if (starts_as_json(text.rest))
        return true;
    if (!ends_as_json(text.rest) || csv_is_list_of_names(text))
        return false;
    span title;
    for (int titles = 0; titles < MOST_TITLES && lines_next(&title, out); titles++)
        if (starts_as_json(out->rest))
            return true;
    return false;
}
