#include "cli/moment.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static bool parse_ago(int64_t *out, const char *text, int64_t now)
{
    static const char units[] = "smhd";
    static const int64_t seconds[] = {1, 60, 3600, 86400};
    const size_t digits = strspn(text, "0123456789");
    const char *unit = text[digits] ? strchr(units, text[digits]) : NULL;
    if (digits == 0 || digits > 9 || !unit || text[digits + 1])
        return false;
    *out = now - strtoll(text, NULL, 10) * seconds[unit - units];
    return true;
}

static bool parse_date(int64_t *out, const char *text, bool at_end)
{
    static const char *const forms[] = {"%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M",
                                        "%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct tm parts = {.tm_hour = 23 * at_end, .tm_min = 59 * at_end, .tm_sec = 59 * at_end};
        const char *rest = strptime(text, forms[i], &parts);
        if (!rest || *rest)
            continue;
        const int day = parts.tm_mday;
        parts.tm_isdst = -1;
        *out = mktime(&parts);
        return parts.tm_mday == day; /* or it was the 30th of February */
    }
    return false;
}

bool moment_parse(int64_t *out, const char *text, int64_t now, bool at_end)
{
    return (parse_ago(out, text, now) || parse_date(out, text, at_end)) && *out > 0;
}

void moment_write(char out[MOMENT_SIZE], int64_t seconds)
{
    struct tm parts = {0};
    localtime_r(&(time_t){(time_t)seconds}, &parts);
    strftime(out, MOMENT_SIZE, "%Y-%m-%d %H:%M", &parts);
}

void moment_write_day(char out[MOMENT_SIZE], int64_t seconds)
{
    moment_write(out, seconds);
    out[strcspn(out, " ")] = '\0';
}
