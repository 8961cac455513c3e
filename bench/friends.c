/* bench-friends [MINUTES]: pairs of friends play Guess Who at a human pace on one server, and each
 * of them keeps a long poll open. Rounds of ordinary requests go in turn to that server and to a
 * twin that has no friends. It exits with 1 if a goal is missed. */
#include "measure.h"
#include "serving.h"
#include "json/values.h"

#include "base/memory.h"
#include "base/random.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum {
    GOAL_WAITING = 2000,
    GOAL_SLOWDOWN = 2,
    GOAL_MINUTES = 10,
    GOAL_GROWTH_PERCENT = 5,
    GOAL_WAKE_SECONDS = 5, /* a poll that missed its move would wait for up to POLL_SECONDS */
    PAIRS = 1100,          /* some are always between two polls */
    MOST_MINUTES = 60,
    POLL_SECONDS = 25,
    ARRIVAL_SECONDS = 10,
    CYCLE_SECONDS = 30,
    ROUND_SECONDS = 1
};

typedef struct seat {
    client poll, moves;
    struct pair *in;
    char id[ID_SIZE];
    int64_t revision;
    buffer view;
} seat;

typedef struct pair {
    seat seats[2];
    const seat *mover;
    int64_t revision;     /* once the latest move is made */
    unsigned replies_due; /* to that move: its own, and the polls that it wakes */
    double due_at;        /* in seconds of play */
    samples *wake_times;  /* where that move's is counted */
    rng generator;
} pair;

/* The same requests, from the same number of clients, on both servers. */
typedef struct comparison {
    load kind;
    size_t clients;
    samples twin_means, means, mean_ratios, p99_ratios;
} comparison;

static pair pairs[PAIRS];

static struct {
    double began_at;  /* moved on by each pause */
    double paused_at; /* or 0 */
    bool is_in_round;
    size_t moves, games_ended, polls_woken, polls_expired;
    samples quiet_wake_times, busy_wake_times;
    samples held, open_polls, resident_mib[MOST_MINUTES];
} play;

static double seconds_played(void)
{
    return (play.paused_at > 0 ? play.paused_at : clock_seconds()) - play.began_at;
}

/* From 2 to 10 seconds, but one pause in 20 outlasts a poll. */
static double thinking_seconds(rng *generator)
{
    const double usual = 2 + (double)rng_below(generator, 8000) / 1000;
    return rng_below(generator, 20) == 0 ? POLL_SECONDS + usual : usual;
}

static void send_poll(seat *waiter)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "/api/v1/games/%s?after=%" PRId64, waiter->id, waiter->revision);
    client_send(&waiter->poll, path, NULL);
}

static void send_move(seat *mover, const char *path, const char *body, unsigned polls_to_wake)
{
    pair *both = mover->in;
    both->mover = mover;
    both->revision++;
    both->replies_due = 1 + polls_to_wake;
    both->wake_times = play.is_in_round ? &play.busy_wake_times : &play.quiet_wake_times;
    client_send(&mover->moves, path, body);
}

static void count_reply(pair *both, const client *answered)
{
    require(both->replies_due > 0, "a poll was woken without a move");
    require((int64_t)client_number_after(answered, "\"revision\":") == both->revision,
            "a view is not of the latest move");
    if (--both->replies_due == 0)
        both->due_at = seconds_played() + thinking_seconds(&both->generator);
}

static void look_and_wait(seat *viewer, const client *answered)
{
    viewer->revision = viewer->in->revision;
    buffer_resize(&viewer->view, 0);
    buffer_add_text(&viewer->view, client_body(answered));
    send_poll(viewer);
}

static void on_poll_answered(client *poll)
{
    seat *waiter = poll->owner;
    pair *both = waiter->in;
    if (client_status(poll) == 204) {
        require(poll->heard_at - poll->sent_at >= POLL_SECONDS, "a poll was not held");
        play.polls_expired++;
        send_poll(waiter);
        return;
    }
    count_reply(both, poll);
    play.polls_woken++;
    if (waiter != both->mover)
        samples_add(both->wake_times, poll->heard_at - both->mover->moves.sent_at);
    look_and_wait(waiter, poll);
}

static void on_move_answered(client *moves)
{
    seat *mover = moves->owner;
    count_reply(mover->in, moves);
    if (*mover->id)
        return;
    client_token_after(mover->id, moves, "\"id\":\"");
    look_and_wait(mover, moves);
    if (client_status(moves) == 201) {
        char invite[ID_SIZE], path[PATH_SIZE];
        client_token_after(invite, moves, "\"invite\":\"");
        snprintf(path, sizeof path, "/api/v1/invites/%s", invite);
        mover->in->due_at = INFINITY;
        send_move(&mover->in->seats[1], path, "", 1);
    }
}

/* Those who were here leave with their polls open, as a closed browser does. */
static void seat_new_pair(pair *both)
{
    for (seat *each = both->seats; each < both->seats + 2; each++) {
        client_close(&each->poll);
        client_close(&each->moves);
        *each->id = '\0';
    }
    both->revision = 0;
    send_move(&both->seats[0], "/api/v1/games", "{\"game\":\"friends\"}", 0);
}

static bool is_true_of_own_face(const json_t *view)
{
    const int64_t asked = field_number(json_object_get(view, "question"), "number");
    size_t i, j;
    const json_t *face, *trait;
    json_array_foreach (json_object_get(view, "faces"), i, face)
        if (field_is(face, "name", field_text(view, "you")))
            json_array_foreach (json_object_get(face, "traits"), j, trait)
                if (json_integer_value(trait) == asked)
                    return true;
    return false;
}

/* The number of a random entry that has the flag, or 0. */
static size_t pick_flagged(const json_t *list, const char *flag, rng *generator)
{
    size_t i, seen = 0, picked = 0;
    const json_t *entry;
    json_array_foreach (list, i, entry)
        if (field_flag(entry, flag) && rng_below(generator, ++seen) == 0)
            picked = i + 1;
    return picked;
}

static void choose_move(buffer *move, const json_t *view, rng *generator)
{
    const size_t question = pick_flagged(json_object_get(view, "questions"), "open", generator);
    if (json_object_get(view, "rematch"))
        buffer_add_text(move, "{\"move\":\"new\"}");
    else if (field_is(view, "state", "question"))
        buffer_format(move, "{\"move\":\"answer\",\"answer\":\"%s\"}",
                      is_true_of_own_face(view) ? "yes" : "no");
    else if (question)
        buffer_format(move, "{\"move\":\"ask\",\"question\":%zu}", question);
    else
        buffer_format(move, "{\"move\":\"guess\",\"face\":%zu}",
                      pick_flagged(json_object_get(view, "faces"), "standing", generator));
}

static json_t *read_view(const seat *viewer)
{
    json_t *view = json_loads(buffer_text(&viewer->view), 0, NULL);
    require(view, "a view is not JSON");
    return view;
}

/* After a game, half of the pairs have a rematch and the others make way for newcomers. */
static void act(pair *both)
{
    seat *mover = &both->seats[0];
    both->due_at = INFINITY;
    if (!*mover->id) {
        seat_new_pair(both);
        return;
    }
    json_t *view = read_view(mover);
    const json_t *rematch = json_object_get(view, "rematch");
    const bool has_just_ended = rematch && !field_flag(rematch, "you");
    if (field_is(view, "state", "waiting") || field_flag(rematch, "you")) {
        json_decref(view);
        view = read_view(++mover);
    }
    play.games_ended += has_just_ended;
    if (has_just_ended && rng_below(&both->generator, 2) == 0) {
        seat_new_pair(both);
    } else {
        char path[PATH_SIZE];
        buffer move = {0};
        snprintf(path, sizeof path, "/api/v1/games/%s/moves", mover->id);
        choose_move(&move, view, &both->generator);
        send_move(mover, path, buffer_text(&move), 2);
        buffer_free(&move);
        play.moves++;
    }
    json_decref(view);
}

/* The server also counts the polls of those who have left, so the open ones are counted here. */
static void on_metrics(client *answered)
{
    size_t open_polls = 0;
    for (const pair *each = pairs; each < pairs + PAIRS; each++)
        for (const seat *one = each->seats; one < each->seats + 2; one++) {
            open_polls += one->poll.is_asking;
            require(!one->poll.is_asking ||
                        answered->heard_at - one->poll.sent_at < 2 * POLL_SECONDS,
                    "a poll was never answered");
        }
    samples_add(&play.open_polls, (double)open_polls);
    samples_add(&play.held, client_number_after(answered, "\nhunch_requests_waiting "));
    samples_add(&play.resident_mib[MIN((size_t)seconds_played() / 60, MOST_MINUTES - 1)],
                client_number_after(answered, "\nprocess_resident_memory_bytes ") / (1 << 20));
}

static client metrics = {.on_reply = on_metrics};

static void let_friends_act(void)
{
    static double looked_at = -INFINITY, sampled_at;
    const double now = seconds_played();
    if (now - looked_at < 0.001)
        return;
    looked_at = now;
    for (pair *each = pairs; each < pairs + PAIRS; each++)
        if (each->due_at <= now)
            act(each);
    if (now - sampled_at >= 0.25 && !metrics.is_asking) {
        sampled_at = now;
        client_send(&metrics, "/metrics", NULL);
    }
}

static void play_until(double seconds)
{
    while (seconds_played() < seconds) {
        let_friends_act();
        receive_replies();
    }
}

/* The minutes of play begin once everyone has arrived. */
static void gather_friends(uint16_t port)
{
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    metrics.port = port;
    for (size_t i = 0; i < PAIRS; i++) {
        pairs[i].generator = rng_stream(0, i);
        pairs[i].due_at = -1 - ARRIVAL_SECONDS * (double)i / PAIRS;
        for (seat *each = pairs[i].seats; each < pairs[i].seats + 2; each++)
            *each =
                (seat){{port, on_poll_answered, each}, {port, on_move_answered, each}, &pairs[i]};
    }
    play.began_at = clock_seconds() + ARRIVAL_SECONDS + 1;
    play_until(0);
    play.moves = play.polls_woken = play.quiet_wake_times.count = 0;
}

static crowd_speed measure_among_friends(uint16_t port, const comparison *asked)
{
    play.is_in_round = true;
    const crowd_speed speed =
        measure_crowd(port, "things", asked->kind, asked->clients, ROUND_SECONDS, let_friends_act);
    play.is_in_round = false;
    return speed;
}

/* The friends pause, or their server would take the twin's processor and disk and flatter the
 * ratio. */
static crowd_speed measure_twin(uint16_t port, const comparison *asked)
{
    play.paused_at = clock_seconds();
    const crowd_speed speed =
        measure_crowd(port, "things", asked->kind, asked->clients, ROUND_SECONDS, NULL);
    play.began_at += clock_seconds() - play.paused_at;
    play.paused_at = 0;
    return speed;
}

static double compare(comparison *made, uint16_t port, uint16_t twin_port, bool is_twin_first)
{
    crowd_speed twin = is_twin_first ? measure_twin(twin_port, made) : (crowd_speed){0};
    const crowd_speed shared = measure_among_friends(port, made);
    if (!is_twin_first)
        twin = measure_twin(twin_port, made);
    samples_add(&made->twin_means, twin.mean_seconds);
    samples_add(&made->means, shared.mean_seconds);
    samples_add(&made->mean_ratios, shared.mean_seconds / twin.mean_seconds);
    samples_add(&made->p99_ratios, shared.p99_seconds / twin.p99_seconds);
    return shared.mean_seconds / twin.mean_seconds;
}

static bool judge(bool is_met, const char *goal)
{
    printf("%s: %s\n\n", is_met ? "Goal met" : "GOAL MISSED", goal);
    return is_met;
}

static bool report_waiting(void)
{
    const double held = percentile(&play.held, 0), open_polls = percentile(&play.open_polls, 0);
    printf("%zu moves, %zu games ended, %zu polls woken, %zu expired, no errors\n", play.moves,
           play.games_ended, play.polls_woken, play.polls_expired);
    printf("fewest polls in %zu samples: %.0f open at the clients, %.0f held by the server\n",
           play.held.count, open_polls, held);
    return judge(MIN(held, open_polls) >= GOAL_WAITING, "2,000 friends are waiting throughout");
}

static bool report_waking(void)
{
    samples *const times[] = {&play.quiet_wake_times, &play.busy_wake_times};
    static const char *const names[] = {"between rounds", "during rounds"};
    double slowest = 0;
    puts("from a move to the friend    median       p99   slowest");
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        printf("%-25s %6.1f ms %6.1f ms %6.1f ms\n", names[i], 1e3 * percentile(times[i], 50),
               1e3 * percentile(times[i], 99), 1e3 * percentile(times[i], 100));
        slowest = MAX(slowest, percentile(times[i], 100));
    }
    return judge(slowest < GOAL_WAKE_SECONDS, "every move wakes the friend's poll");
}

static bool report_speed(comparison *all, size_t count)
{
    double worst = 0;
    printf("medians of %zu rounds  clients  mean, twin  with friends  ratio  (quartiles)  of p99\n",
           all->means.count);
    for (comparison *each = all; each < all + count; each++) {
        const double ratio = percentile(&each->mean_ratios, 50);
        printf("%-20s %8zu %8.3f ms %10.3f ms %6.2f  (%.2f-%.2f) %7.2f\n", LOAD_NAMES[each->kind],
               each->clients, 1e3 * percentile(&each->twin_means, 50),
               1e3 * percentile(&each->means, 50), ratio, percentile(&each->mean_ratios, 25),
               percentile(&each->mean_ratios, 75), percentile(&each->p99_ratios, 50));
        worst = MAX(worst, ratio);
    }
    return judge(worst <= GOAL_SLOWDOWN, "other requests take at most twice as long, on average");
}

/* The first minute fills the caches, and in the second the first games end and pairs leave. */
static bool report_memory(size_t minutes)
{
    enum { SETTLED_MINUTE = 3 };
    puts("minute  resident, median     peak");
    for (size_t minute = 0; minute < minutes; minute++)
        printf("%6zu %13.1f MiB %6.1f MiB\n", minute + 1,
               percentile(&play.resident_mib[minute], 50),
               percentile(&play.resident_mib[minute], 100));
    if (minutes < GOAL_MINUTES) {
        puts("Not judged: flat memory takes ten minutes to show");
        return true;
    }
    const double growth = 100 * percentile(&play.resident_mib[minutes - 1], 50) /
                              percentile(&play.resident_mib[SETTLED_MINUTE - 1], 50) -
                          100;
    printf("%+.1f%% from minute %d to the last\n", growth, SETTLED_MINUTE);
    return judge(growth <= GOAL_GROWTH_PERCENT, "memory is flat, to within 5%");
}

int main(int count, char **arguments)
{
    char *rest = NULL;
    const size_t minutes = count > 1 ? strtoul(arguments[1], &rest, 10) : GOAL_MINUTES;
    require(count <= 2 && !(rest && *rest) && minutes >= 1 && minutes <= MOST_MINUTES,
            "usage: bench-friends [MINUTES], from 1 to 60");
    static comparison comparisons[] = {{HEALTH, 1},  {HEALTH, CROWD_CLIENTS},
                                       {VIEWING, 1}, {VIEWING, CROWD_CLIENTS},
                                       {PLAYING, 1}, {PLAYING, CROWD_CLIENTS}};
    /* In the current folder, so that the disk is the one that the user chose. */
    const uint16_t port = start_server("bench-friends.tmp", SERVER_UNCAPPED);
    const uint16_t twin_port = start_server("bench-friends-twin.tmp", SERVER_USUAL);
    printf("%d friends, %zu min of play\n", 2 * PAIRS, minutes);
    fflush(stdout);
    gather_friends(port);
    for (size_t cycle = 0; cycle < minutes * 60 / CYCLE_SECONDS; cycle++) {
        fprintf(stderr, "ratios at %4zu s:", cycle * CYCLE_SECONDS);
        for (size_t i = 0; i < COUNT_OF(comparisons); i++)
            fprintf(stderr, " %5.2f", compare(&comparisons[i], port, twin_port, cycle % 2 == 0));
        fputc('\n', stderr);
        play_until((double)(cycle + 1) * CYCLE_SECONDS);
    }
    bool is_met = report_waiting();
    is_met &= report_waking();
    is_met &= report_speed(comparisons, COUNT_OF(comparisons));
    is_met &= report_memory(minutes);
    return !is_met;
}
