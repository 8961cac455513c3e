/* Dates, times and durations as a spreadsheet counts them: in days from 30 December 1899. */
#ifndef FORMAT_MOMENT_H
#define FORMAT_MOMENT_H

#include "base/buffer.h"

enum { SECONDS_IN_DAY = 86400 };

typedef struct calendar_day {
    int year, month, day; /* from 1 */
    int weekday;          /* Sunday is 0 */
} calendar_day;

/* Whether it falls in the years 1 to 9999. The others here take no other. */
bool moment_is_in_calendar(double days);

calendar_day moment_day(double days);

/* Appends "2001-03-15". */
void moment_add_date(buffer *out, double days);

typedef enum moment_kind { MOMENT_NONE, MOMENT_DATE, MOMENT_TIME } moment_kind;

/* Reads ISO 8601: "2001-03-15", "2001-03-15T06:30:00Z", "06:30" or "PT6H30M". */
moment_kind moment_read(double *days, const char *text);

#endif
