#include "format/moment.h"

#include <math.h>
#include <string.h>

/* Years are counted from March, so that a leap day comes last. */
enum { DAYS_IN_400_YEARS = 146097, FROM_MARCH_OF_YEAR_0 = 693899 };

bool moment_is_in_calendar(double days)
{
    enum { START_OF_YEAR_1 = -693593, START_OF_YEAR_10000 = 2958466 };
    return days >= START_OF_YEAR_1 && days < START_OF_YEAR_10000;
}

calendar_day moment_day(double days)
{
    const int day = (int)floor(days) + FROM_MARCH_OF_YEAR_0, in_era = day % DAYS_IN_400_YEARS;
    const int year = (in_era - in_era / 1460 + in_era / 36524 - in_era / 146096) / 365;
    const int in_year = in_era - (365 * year + year / 4 - year / 100),
              month = (5 * in_year + 2) / 153;
    return (calendar_day){day / DAYS_IN_400_YEARS * 400 + year + (month >= 10),
                          (month + 2) % 12 + 1, in_year - (153 * month + 2) / 5 + 1, (day + 3) % 7};
}

void moment_add_date(buffer *out, double days)
{
    const calendar_day date = moment_day(days);
    buffer_format(out, "%04d-%02d-%02d", date.year, date.month, date.day);
}

static bool take(const char **text, char mark)
{
    const bool is_there = **text == mark;
    *text += is_there;
    return is_there;
}

static bool take_number(double *out, const char **text)
{
    const char *start = *text;
    double divisor = 1;
    for (*out = 0; **text >= '0' && **text <= '9'; ++*text)
        *out = 10 * *out + (**text - '0');
    if (*text > start && take(text, '.')) {
        for (; **text >= '0' && **text <= '9'; ++*text) {
            divisor *= 10;
            *out += (**text - '0') / divisor;
        }
    }
    return *text > start;
}

static bool read_duration(double *days, const char *text)
{
    static const char marks[] = "DHMS";
    static const double in_day[] = {1, 24, 24 * 60, SECONDS_IN_DAY};
    for (*days = 0; *text; text++) {
        double count;
        take(&text, 'T');
        const char *mark = take_number(&count, &text) && *text ? strchr(marks, *text) : NULL;
        if (!mark)
            return false;
        *days += count / in_day[mark - marks];
    }
    return true;
}

/* A zone is passed over, as a spreadsheet shows none. */
static bool read_clock(double *days, const char *text)
{
    double hours, minutes, seconds = 0;
    if (!take_number(&hours, &text) || !take(&text, ':') || !take_number(&minutes, &text) ||
        (take(&text, ':') && !take_number(&seconds, &text)))
        return false;
    *days += (3600 * hours + 60 * minutes + seconds) / SECONDS_IN_DAY;
    return true;
}

static bool read_date(double *days, const char *text)
{
    double year, month, day;
    if (!take_number(&year, &text) || !take(&text, '-') || !take_number(&month, &text) ||
        !take(&text, '-') || !take_number(&day, &text) || year < 1 || year > 9999 || month < 1 ||
        month > 12 || day < 1 || day > 31)
        return false;
    const int years = (int)year - ((int)month < 3), months = ((int)month + 9) % 12;
    const int whole = 365 * years + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 +
                      (int)day - 1 - FROM_MARCH_OF_YEAR_0;
    *days = whole;
    return !(take(&text, 'T') || take(&text, ' ')) || read_clock(days, text);
}

moment_kind moment_read(double *days, const char *text)
{
    if (read_date(days, text))
        return moment_is_in_calendar(*days) ? MOMENT_DATE : MOMENT_NONE;
    const bool is_negative = take(&text, '-');
    *days = 0;
    take(&text, 'T');
    if (!(take(&text, 'P') ? read_duration(days, text) : read_clock(days, text)))
        return MOMENT_NONE;
    *days = is_negative ? -*days : *days;
    return moment_is_in_calendar(*days) ? MOMENT_TIME : MOMENT_NONE;
}
