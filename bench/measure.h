/* What the benchmarks share. They end the program on any failure, since a figure would mislead. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "base/buffer.h"
#include "base/error.h"

#include <hunch/deck.h>

typedef struct cost {
    double seconds;
    double peak_mib;
} cost;

/* Start from {0}, and free the values. */
typedef struct samples {
    double *values;
    size_t count, capacity;
} samples;

_Noreturn void give_up(const char *what);
#define require(condition, what) ((condition) ? (void)0 : give_up(what))
void require_ok(hunch_status status, const hunch_error *error);

/* Free what it gives. */
buffer read_file(const char *path);
hunch_deck *read_deck(const char *csv_path);

double clock_seconds(void);

void samples_add(samples *taken, double value);

/* These sort the values. Percentile 0 is the least, and 100 the greatest. */
double median(double *values, size_t count);
double percentile(samples *taken, size_t percent);

/* Runs a NULL-terminated command line. Its peak is never below this process's own size, so keep
 * that small. */
cost measure_program(const char *const *arguments);

#endif
