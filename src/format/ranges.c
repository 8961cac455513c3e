#include "format/ranges.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST = 80 };

/* What follows the first of the list's entries with which the text starts, or NULL. */
static const char *after_any(const char *text, const char *const *list)
{
    const char *rest = NULL;
    while (*list && !rest)
        rest = text_after(text, *list++);
    return rest ? rest + strspn(rest, " ") : NULL;
}

/* The first number may have the unit of the second, or none. */
static bool read_two_ends(range *out, const char *text, char mark)
{
    static const char *const links[] = {"-",    "–",   "—",   "..",    "~",
                                        " to ", " a ", " à ", " bis ", NULL};
    for (size_t size = 1; size < strlen(text); size++) {
        const char *second = after_any(text + size, links);
        char first[LONGEST + 1];
        quantity low, high;
        if (!second)
            continue;
        snprintf(first, sizeof first, "%.*s", (int)size, text);
        if (word_quantity(&low, text_trim(first), mark) && word_quantity(&high, second, mark) &&
            low.value <= high.value && (!*low.unit || text_same(low.unit, high.unit))) {
            *out = (range){low.value, high.value, high.unit};
            return true;
        }
    }
    return false;
}

bool range_read_price(range *out, const char *text, char mark)
{
    static const char *const signs[] = {"$", "€", "£", "¥", "₹", "฿", NULL};
    static const char factors[] = "KMB";
    const char *const *sign = signs;
    quantity number;
    while (*sign && !text_after(text, *sign))
        sign++;
    if (!*sign || !word_quantity(&number, after_any(text, signs), mark))
        return false;
    const char *factor = strlen(number.unit) == 1 ? strchr(factors, *number.unit) : NULL;
    const double value = number.value * (factor ? pow(1000, (double)(factor - factors + 1)) : 1);
    *out = (range){value, value, *sign};
    return factor || !*number.unit;
}

bool range_read(range *out, const char *text, char mark)
{
    static const char *const at_most[] = {
        "up to ",    "under ",   "less than ", "below ",  "<=",   "<",      "≤", "hasta ",
        "menos de ", "jusqu'à ", "moins de ",  "bis zu ", "bis ", "unter ", NULL};
    static const char *const at_least[] = {"over ",    "more than ", "at least ", "above ",
                                           ">=",       ">",          "≥",         "más de ",
                                           "plus de ", "über ",      "mehr als ", NULL};
    static const char *const about[] = {"about ", "around ", "approx. ", "ca. ",  "~",
                                        "≈",      "unos ",   "environ ", "etwa ", NULL};
    if (strlen(text) > LONGEST)
        return false;
    const char *high = after_any(text, at_most), *low = after_any(text, at_least),
               *near = after_any(text, about);
    quantity number;
    if (!word_quantity(&number, high ? high : low ? low : near ? near : text, mark))
        return range_read_price(out, text, mark) || read_two_ends(out, near ? near : text, mark);
    const char *after_plus = text_after(number.unit, "+");
    *out = (range){high ? -INFINITY : number.value, low || after_plus ? INFINITY : number.value,
                   after_plus ? after_plus + strspn(after_plus, " ") : number.unit};
    return true;
}

bool range_read_any(range *out, const char *text)
{
    return range_read(out, text, '.') || range_read(out, text, ',');
}
