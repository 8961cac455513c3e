/* bench-stall: one player on loopback moves without pause on `things`, while the owner imports a
 * deck of 20,000 things by 400 questions, opens it in the workshop and starts a game on it. After
 * each job, the player goes on alone for as long again. It writes into the current folder. */
#include "families.h"
#include "measure.h"
#include "serving.h"

#include "base/memory.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

enum { THINGS = 20000, QUESTIONS = 400, SETTLING_SECONDS = 1, PATIENCE_SECONDS = 300 };

#define TABLE "bench-stall.csv"

typedef struct job {
    const char *name, *path, *body;
} job;

typedef struct waits {
    double median, slowest;
} waits;

static void leave_reply(client *answered)
{
    (void)answered;
}

static client owner = {.on_reply = leave_reply}, player = {.on_reply = leave_reply};

static void await_player(void)
{
    while (player.is_asking) {
        receive_replies();
        require(clock_seconds() - player.sent_at < PATIENCE_SECONDS, "a move was never answered");
    }
}

/* Plays for at least that long, and until the owner has been answered. */
static waits play(double seconds)
{
    static rng generator;
    samples taken = {0};
    const double start = clock_seconds();
    do {
        client_move(&player, &generator);
        await_player();
        samples_add(&taken, player.heard_at - player.sent_at);
        require(!owner.is_asking || player.heard_at - start < PATIENCE_SECONDS,
                "a job never ended");
    } while (owner.is_asking || player.heard_at - start < seconds);
    const waits found = {percentile(&taken, 50), percentile(&taken, 100)};
    free(taken.values);
    return found;
}

typedef struct totals {
    double seconds, slowest;
} totals;

static void measure(totals *all, const job *work)
{
    client_send(&owner, work->path, work->body);
    const waits during = play(0);
    const double seconds = owner.heard_at - owner.sent_at;
    /* What the job leaves the disk to do must not make the quiet moves look slow. */
    play(SETTLING_SECONDS);
    const waits quiet = play(seconds);
    printf("%-16s %7.2f s %9.1f ms %9.1f%% %14.1f %15.1f\n", work->name, seconds,
           1000 * during.slowest, 100 * during.slowest / seconds, during.slowest / quiet.median,
           during.slowest / quiet.slowest);
    fflush(stdout);
    *all = (totals){all->seconds + seconds, MAX(all->slowest, during.slowest)};
}

static char *import_body(void)
{
    families_write(TABLE, THINGS, QUESTIONS);
    buffer table = read_file(TABLE);
    remove(TABLE);
    json_t *request = json_pack("{s:s, s:s}", "name", "big", "text", buffer_text(&table));
    char *body = json_dumps(request, JSON_COMPACT);
    require(body, "no memory");
    json_decref(request);
    buffer_free(&table);
    return body;
}

int main(void)
{
    char *upload = import_body();
    const job jobs[] = {{"import", "/api/v1/decks", upload},
                        {"workshop page", "/api/v1/decks/big?things=0"},
                        {"findings", "/api/v1/decks/big/findings"},
                        {"first game", "/api/v1/games", "{\"game\":\"guess\",\"deck\":\"big\"}"}};
    owner.port = player.port = start_server("bench-stall.tmp", SERVER_USUAL);
    client_send(&player, "/api/v1/games", "{\"game\":\"guess\",\"deck\":\"things\"}");
    await_player();
    play(SETTLING_SECONDS);
    printf("%d things by %d questions, and the slowest move on things meanwhile\n", THINGS,
           QUESTIONS);
    printf("%-16s %9s %12s %10s %14s %15s\n", "job", "time", "slowest move", "of the job",
           "/ quiet median", "/ quiet slowest");
    totals all = {0};
    for (size_t i = 0; i < COUNT_OF(jobs); i++)
        measure(&all, &jobs[i]);
    printf("%-16s %7.2f s %9.1f ms %9.1f%%\n", "all four", all.seconds, 1000 * all.slowest,
           100 * all.slowest / all.seconds);
    free(upload);
    return 0;
}
