#include "base/units.h"

#include <string.h>
#include <strings.h>

/* The first are units wherever they stand. The second may be ordinary words, unless in brackets. */
static const char SYMBOLS[] =
    "mm cm m km ft mg g kg lb lbs oz ml kmh km/h kph mph m/s kcal km2 km² m2 "
    "m² % °c °f usd eur gbp";
static const char WORDS[] =
    "s min h l t in au $ € £ years days hours minutes seconds metres meters "
    "inches feet miles grams pounds tons tonnes años días ans années jours "
    "jahre tage";

static bool is_listed(const char *list, excerpt word)
{
    for (; *list; list += strspn(list, " ")) {
        const size_t size = strcspn(list, " ");
        if (size == word.size && strncasecmp(list, word.start, size) == 0)
            return true;
        list += size;
    }
    return false;
}

/* Where the last word before `end` starts. */
static const char *last_word(const char *start, const char *end)
{
    while (end > start && !strchr(" _([", end[-1]))
        end--;
    return end;
}

static const char *without_gap(const char *start, const char *end)
{
    while (end > start && strchr(" _([", end[-1]))
        end--;
    return end;
}

measure unit_in_heading(const char *heading)
{
    const size_t size = strlen(heading);
    const bool is_bracketed = size > 0 && strchr(")]", heading[size - 1]);
    const char *unit_end = heading + size - is_bracketed,
               *unit_start = last_word(heading, unit_end);
    const excerpt unit = {unit_start, (size_t)(unit_end - unit_start)};
    const char *end = without_gap(heading, unit_start), *before = last_word(heading, end);
    const bool has_link = is_listed("in en", (excerpt){before, (size_t)(end - before)});
    if (has_link)
        end = without_gap(heading, before);
    const bool is_whole_bracket = is_bracketed && strcspn(end, "([") < (size_t)(unit_start - end);
    const bool is_unit =
        is_listed(SYMBOLS, unit) || ((is_bracketed || has_link) && is_listed(WORDS, unit));
    if (!is_unit || end == heading || is_bracketed != is_whole_bracket)
        return (measure){{heading, size}, {"", 0}};
    return (measure){{heading, (size_t)(end - heading)}, unit};
}
