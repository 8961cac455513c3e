/* Counts of requests, for Prometheus. */
#ifndef HTTP_METRICS_H
#define HTTP_METRICS_H

#include "base/buffer.h"

enum { METRICS_BUCKETS = 9 };

struct route;

/* Start from {0}. */
typedef struct metrics {
    struct tally *tallies; /* one for each route and status that has been seen */
    size_t tally_count, tally_capacity;
    uint64_t durations[METRICS_BUCKETS];
    double seconds;
} metrics;

/* `found` is NULL for a path that has no route. */
void metrics_count(metrics *counts, const struct route *found, unsigned status);
void metrics_time(metrics *counts, double seconds);

void metrics_write(buffer *out, const metrics *counts);
void metrics_write_gauge(buffer *out, const char *name, const char *meaning, double value);

void metrics_free(metrics *counts);

#endif
