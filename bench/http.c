/* bench-http: 200 clients on loopback play the guesser against a fresh server, and then ask the
 * same server for /healthz. Each client has one connection and one request under way at a time. */
#include "measure.h"
#include "serving.h"

#include <stdio.h>

enum { RUNS = 3, SECONDS = 3 };

int main(void)
{
    /* In the current folder, so that the disk is the one that the user chose. */
    const uint16_t port = start_server("bench-http.tmp");
    double rates[LOADS][RUNS];
    for (int run = 0; run < RUNS; run++)
        for (load kind = HEALTH; kind < LOADS; kind++)
            rates[kind][run] =
                measure_crowd(port, kind, CROWD_CLIENTS, SECONDS, NULL).replies_a_second;
    printf("%d clients, medians of %d runs of %d s, no errors\n", CROWD_CLIENTS, RUNS, SECONDS);
    for (load kind = HEALTH; kind < LOADS; kind++)
        printf("%-20s %7.0f a second  1/%.1f of /healthz\n", LOAD_NAMES[kind],
               median(rates[kind], RUNS), median(rates[HEALTH], RUNS) / median(rates[kind], RUNS));
    return 0;
}
