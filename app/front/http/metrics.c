#include "http/metrics.h"

#include "api/api.h"
#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct tally {
    const route *found;
    unsigned status;
    uint64_t count;
} tally;

static const double BOUNDS[METRICS_BUCKETS - 1] = {0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 25};

void metrics_count(metrics *counts, const route *found, unsigned status)
{
    for (size_t i = 0; i < counts->tally_count; i++) {
        if (counts->tallies[i].found == found && counts->tallies[i].status == status) {
            counts->tallies[i].count++;
            return;
        }
    }
    tally *tallies = array_grow(counts->tallies, &counts->tally_capacity, counts->tally_count + 1,
                                sizeof *tallies);
    if (!tallies)
        return;
    counts->tallies = tallies;
    tallies[counts->tally_count++] = (tally){found, status, 1};
}

void metrics_time(metrics *counts, double seconds)
{
    size_t bucket = 0;
    while (bucket < COUNT_OF(BOUNDS) && seconds > BOUNDS[bucket])
        bucket++;
    counts->durations[bucket]++;
    counts->seconds += seconds;
}

static void describe(buffer *out, const char *name, const char *type, const char *meaning)
{
    buffer_format(out, "# HELP %s %s\n# TYPE %s %s\n", name, meaning, name, type);
}

void metrics_write_gauge(buffer *out, const char *name, const char *meaning, double value)
{
    describe(out, name, "gauge", meaning);
    buffer_format(out, "%s %.0f\n", name, value);
}

void metrics_write(buffer *out, const metrics *counts)
{
    describe(out, "hunch_requests_total", "counter", "Requests that have been answered.");
    for (size_t i = 0; i < counts->tally_count; i++) {
        const tally *each = &counts->tallies[i];
        buffer_format(
            out, "hunch_requests_total{method=\"%s\",route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
            each->found ? each->found->method : "", each->found ? each->found->path : "",
            each->status, each->count);
    }
    describe(out, "hunch_request_seconds", "histogram",
             "Time to answer, but for requests that wait for a friend.");
    uint64_t total = 0;
    for (size_t bucket = 0; bucket < COUNT_OF(BOUNDS); bucket++) {
        total += counts->durations[bucket];
        buffer_format(out, "hunch_request_seconds_bucket{le=\"%g\"} %" PRIu64 "\n", BOUNDS[bucket],
                      total);
    }
    total += counts->durations[COUNT_OF(BOUNDS)];
    buffer_format(out,
                  "hunch_request_seconds_bucket{le=\"+Inf\"} %" PRIu64 "\n"
                  "hunch_request_seconds_sum %.6f\nhunch_request_seconds_count %" PRIu64 "\n",
                  total, counts->seconds, total);
}

void metrics_free(metrics *counts)
{
    free(counts->tallies);
}
