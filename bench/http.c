/* bench-http [DECK]: 200 clients on loopback play the guesser on a built-in deck against a fresh
 * server, and ask the same server for /healthz. They also play against a twin that has only one
 * processor. Each client has one connection and one request under way at a time. */
#include "measure.h"
#include "serving.h"

#include <stdio.h>

enum { RUNS = 3, SECONDS = 3 };

static double replies_a_second(uint16_t port, const char *deck, load kind)
{
    return measure_crowd(port, deck, kind, CROWD_CLIENTS, SECONDS, NULL).replies_a_second;
}

int main(int count, char **arguments)
{
    require(count <= 2, "usage: bench-http [DECK]");
    const char *deck = count > 1 ? arguments[1] : "things";
    /* In the current folder, so that the disk is the one that the user chose. */
    const uint16_t port = start_server("bench-http.tmp", SERVER_USUAL);
    const uint16_t confined_port = start_server("bench-http-one.tmp", SERVER_ON_ONE_PROCESSOR);
    double rates[LOADS][RUNS], confined_rates[RUNS];
    for (int run = 0; run < RUNS; run++) {
        for (load kind = HEALTH; kind < LOADS; kind++)
            rates[kind][run] = replies_a_second(port, deck, kind);
        confined_rates[run] = replies_a_second(confined_port, deck, TEACHING);
    }
    printf("%d clients on %s, medians of %d runs of %d s, no errors\n", CROWD_CLIENTS, deck, RUNS,
           SECONDS);
    for (load kind = HEALTH; kind < LOADS; kind++)
        printf("%-20s %7.0f a second  1/%.1f of /healthz\n", LOAD_NAMES[kind],
               median(rates[kind], RUNS), median(rates[HEALTH], RUNS) / median(rates[kind], RUNS));
    const double confined = median(confined_rates, RUNS);
    printf("%-20s %7.0f a second; all %d, shared with the clients, give %.2f times as many\n",
           "  on one processor", confined, processor_count(),
           median(rates[TEACHING], RUNS) / confined);
    return 0;
}
