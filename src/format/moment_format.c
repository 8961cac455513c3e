#include "format/moment_format.h"

#include "base/memory.h"
#include "format/moment.h"

#include <math.h>
#include <string.h>

typedef struct reading {
    calendar_day date;
    long long seconds, fraction;
    int decimals;
    bool has_half_days;
} reading;

static void add_name(buffer *out, const char *name, size_t letters)
{
    buffer_add(out, name, letters == 3 ? 3 : strlen(name));
}

static void add_date_piece(buffer *out, const piece *each, calendar_day date)
{
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    static const char *const weekdays[] = {"Sunday",   "Monday", "Tuesday", "Wednesday",
                                           "Thursday", "Friday", "Saturday"};
    const size_t letters = each->text.size;
    if (each->kind == PIECE_YEAR)
        buffer_format(out, "%d", date.year);
    else if (each->kind == PIECE_WEEKDAY)
        add_name(out, weekdays[date.weekday], letters);
    else if (letters > 2)
        add_name(out, months[date.month - 1], letters);
    else
        buffer_format(out, "%0*d", (int)letters, each->kind == PIECE_DAY ? date.day : date.month);
}

static void add_clock_piece(buffer *out, const piece *each, const reading *now)
{
    const bool is_hour = each->kind == PIECE_HOUR;
    long long count = now->seconds / (is_hour ? 3600 : each->kind == PIECE_MINUTE ? 60 : 1);
    if (!each->is_elapsed)
        count = !is_hour ? count % 60 : now->has_half_days ? (count + 11) % 12 + 1 : count % 24;
    buffer_format(out, "%0*lld", (int)MIN(each->text.size, 2), count);
}

static void add_piece(buffer *out, const piece *each, const reading *now)
{
    if (each->kind == PIECE_HALF_DAY)
        buffer_add(out, now->seconds / 3600 % 24 < 12 ? "AM" : "PM", each->text.size / 2);
    else if (each->kind == PIECE_FRACTION)
        buffer_format(out, ".%0*lld", now->decimals, now->fraction);
    else if (each->kind >= PIECE_HOUR)
        add_clock_piece(out, each, now);
    else if (each->kind >= PIECE_YEAR)
        add_date_piece(out, each, now->date);
    else if (each->kind == PIECE_QUOTED || each->kind == PIECE_CHARACTER)
        buffer_add(out, each->text.text, each->text.size);
}

/* The pieces from the first to the last that tell the time. */
static void add_time_of_day(buffer *out, const format_section *format, const reading *now)
{
    size_t first = 0, end = format->count;
    while (first < end && format->pieces[first].kind < PIECE_HOUR)
        first++;
    while (first < end && format->pieces[end - 1].kind < PIECE_HOUR)
        end--;
    buffer_add(out, " ", first < end);
    for (; first < end; first++)
        add_piece(out, &format->pieces[first], now);
}

void moment_add_formatted(buffer *out, const format_section *format, double days, double first_day)
{
    enum { MOST_DECIMALS = 3 };
    reading now = {.has_half_days = section_has(format, PIECE_HALF_DAY)};
    bool is_duration = format->kinds % (1U << PIECE_HOUR) >> PIECE_YEAR == 0;
    for (const piece *each = format->pieces; each < format->pieces + format->count; each++) {
        is_duration = is_duration || each->is_elapsed;
        if (each->kind == PIECE_FRACTION)
            now.decimals = (int)MIN(each->text.size, MOST_DECIMALS);
    }
    const int date_parts = section_has(format, PIECE_YEAR) + section_has(format, PIECE_MONTH) +
                           section_has(format, PIECE_DAY);
    const long long ticks_in_second = llround(pow(10, now.decimals));
    const double time = is_duration ? fabs(days - first_day) : days - floor(days);
    const long long ticks = llround(time * SECONDS_IN_DAY * (double)ticks_in_second);
    now.seconds = ticks / ticks_in_second;
    now.fraction = ticks % ticks_in_second;
    if (!is_duration && now.seconds == SECONDS_IN_DAY) {
        days = floor(days) + 1;
        now.seconds = 0;
    }
    if (date_parts > 1) {
        moment_add_date(out, days);
        if (now.seconds > 0)
            add_time_of_day(out, format, &now);
        return;
    }
    now.date = moment_day(days);
    /* In d "days" h:mm, the day of January 1900 stands for a count. */
    if (section_has(format, PIECE_DAY) && section_has(format, PIECE_HOUR) &&
        fabs(days - first_day) < 32)
        now.date.day = (int)(days - first_day);
    buffer_add(out, "-", is_duration && days < first_day && ticks > 0);
    for (size_t i = 0; i < format->count; i++)
        add_piece(out, &format->pieces[i], &now);
}
