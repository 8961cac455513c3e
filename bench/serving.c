#include "serving.h"

#include "measure.h"

#include "base/memory.h"

#include <arpa/inet.h>
#include <errno.h>
#include <jansson.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_SERVERS = 2,
    MOST_BYTES_A_SEND = 256 << 10,
    REUSE_SECONDS = 10, /* well before the server closes a silent connection */
    PATIENCE_SECONDS = 10
};

const char *const LOAD_NAMES[LOADS] = {"/healthz", "views", "moves, learning off",
                                       "moves, learning on"};

static struct {
    pid_t process;
    const char *database;
} servers[MOST_SERVERS];
static size_t server_count;

static void stop_last_server(void)
{
    server_count--;
    kill(servers[server_count].process, SIGTERM);
    waitpid(servers[server_count].process, NULL, 0);
    unlink(servers[server_count].database);
}

static cpu_set_t allowed_processors(void)
{
    cpu_set_t allowed;
    require(sched_getaffinity(0, sizeof allowed, &allowed) == 0, "sched_getaffinity");
    return allowed;
}

int processor_count(void)
{
    const cpu_set_t allowed = allowed_processors();
    return CPU_COUNT(&allowed);
}

static cpu_set_t one_processor(void)
{
    cpu_set_t kept = allowed_processors();
    for (size_t processor = 0; CPU_COUNT(&kept) > 1; processor++)
        CPU_CLR(processor, &kept);
    return kept;
}

uint16_t start_server(const char *database, server_kind kind)
{
    int ends[2];
    char in_the_way[128];
    snprintf(in_the_way, sizeof in_the_way, "%s is in the way", database);
    require(access(database, F_OK) != 0, in_the_way);
    require(server_count < MOST_SERVERS && pipe(ends) == 0, "no room for a server");
    const cpu_set_t processors =
        kind == SERVER_ON_ONE_PROCESSOR ? one_processor() : allowed_processors();
    const pid_t process = fork();
    require(process >= 0, "fork");
    if (process == 0) {
        dup2(ends[1], STDOUT_FILENO);
        /* The arguments end at the first NULL. */
        const char *cap_flag = kind == SERVER_UNCAPPED ? "--address-connections" : NULL;
        if (sched_setaffinity(0, sizeof processors, &processors) == 0)
            execl(HUNCH_PROGRAM, "hunch", "serve", "--port", "0", "--db", database, cap_flag, "0",
                  (char *)NULL);
        _exit(1);
    }
    servers[server_count].process = process;
    servers[server_count++].database = database;
    atexit(stop_last_server);
    close(ends[1]);
    char address[64] = "";
    require(read(ends[0], address, sizeof address - 1) > 0, "the server did not start");
    return (uint16_t)strtoul(strrchr(address, ':') + 1, NULL, 10);
}

/* With poll, thousands of silent connections would slow the clients that are being timed. */
static int watcher(void)
{
    static int made = -1;
    if (made < 0)
        made = epoll_create1(EPOLL_CLOEXEC);
    return made;
}

static void client_connect(client *asker)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons(asker->port),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct epoll_event readable = {.events = EPOLLIN, .data.ptr = asker};
    asker->socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    require(asker->socket >= 0, "too few files may be open; raise ulimit -n");
    require(connect(asker->socket, (const struct sockaddr *)&address, sizeof address) == 0 &&
                epoll_ctl(watcher(), EPOLL_CTL_ADD, asker->socket, &readable) == 0,
            "connect");
    asker->is_connected = true;
    asker->heard_at = clock_seconds();
}

void client_close(client *asker)
{
    if (asker->is_connected)
        close(asker->socket);
    asker->is_connected = asker->is_asking = false;
    buffer_free(&asker->request);
    buffer_free(&asker->reply);
}

static bool is_sending(const client *asker)
{
    return asker->bytes_sent < asker->request.size;
}

static void send_more(client *asker)
{
    const ssize_t size = send(asker->socket, asker->request.bytes + asker->bytes_sent,
                              MIN(asker->request.size - asker->bytes_sent, MOST_BYTES_A_SEND),
                              MSG_NOSIGNAL | MSG_DONTWAIT);
    require(size >= 0 || errno == EAGAIN, "a request could not be sent");
    asker->bytes_sent += (size_t)MAX(size, 0);
}

static void watch_for(client *asker, uint32_t events)
{
    struct epoll_event wanted = {.events = events, .data.ptr = asker};
    require(epoll_ctl(watcher(), EPOLL_CTL_MOD, asker->socket, &wanted) == 0, "epoll_ctl");
}

void client_send(client *asker, const char *path, const char *body)
{
    require(!asker->is_asking, "a request is too soon");
    if (clock_seconds() - asker->heard_at > REUSE_SECONDS)
        client_close(asker);
    if (!asker->is_connected)
        client_connect(asker);
    buffer *request = &asker->request;
    buffer_resize(request, 0);
    buffer_format(request, "%s %s HTTP/1.1\r\nHost: localhost\r\n", body ? "POST" : "GET", path);
    if (body)
        buffer_format(request, "Content-Length: %zu\r\n", strlen(body));
    buffer_add_text(request, "\r\n");
    buffer_add_text(request, body ? body : "");
    require(!request->failed, "no memory");
    buffer_resize(&asker->reply, 0);
    asker->bytes_sent = 0;
    asker->is_asking = true;
    asker->sent_at = clock_seconds();
    send_more(asker);
    if (is_sending(asker))
        watch_for(asker, EPOLLIN | EPOLLOUT);
}

static const char *reply_after(const client *answered, const char *label)
{
    const char *found = strstr(buffer_text(&answered->reply), label);
    return found ? found + strlen(label) : NULL;
}

const char *client_body(const client *answered)
{
    return reply_after(answered, "\r\n\r\n");
}

double client_number_after(const client *answered, const char *label)
{
    const char *number = reply_after(answered, label);
    require(number, label);
    return strtod(number, NULL);
}

void client_token_after(char token[ID_SIZE], const client *answered, const char *label)
{
    const char *found = reply_after(answered, label);
    require(found, label);
    snprintf(token, ID_SIZE, "%.*s", ID_SIZE - 1, found);
}

long client_status(const client *answered)
{
    return strtol(buffer_text(&answered->reply) + strlen("HTTP/1.1 "), NULL, 10);
}

static bool is_whole(const client *asker)
{
    const char *body = client_body(asker), *length = reply_after(asker, "\r\nContent-Length: ");
    const size_t announced = length ? strtoul(length, NULL, 10) : 0;
    return body && asker->reply.size >= (size_t)(body - asker->reply.bytes) + announced;
}

static void receive(client *asker)
{
    char bytes[16384];
    const ssize_t size = recv(asker->socket, bytes, sizeof bytes, MSG_DONTWAIT);
    if (size < 0 && errno == EAGAIN)
        return;
    if (size <= 0) {
        require(!asker->is_asking, "the server closed a connection");
        client_close(asker);
        return;
    }
    buffer_add(&asker->reply, bytes, (size_t)size);
    require(asker->is_asking && !asker->reply.failed, "a reply could not be taken");
    if (!is_whole(asker))
        return;
    require(client_status(asker) / 100 == 2, asker->reply.bytes);
    asker->is_asking = false;
    asker->heard_at = clock_seconds();
    asker->on_reply(asker);
}

void receive_replies(void)
{
    struct epoll_event ready[256];
    const int count = epoll_wait(watcher(), ready, COUNT_OF(ready), 1);
    for (int i = 0; i < count; i++) {
        client *asker = ready[i].data.ptr;
        if (asker->is_connected)
            receive(asker);
        if (asker->is_connected && (ready[i].events & EPOLLOUT) && is_sending(asker)) {
            send_more(asker);
            if (!is_sending(asker))
                watch_for(asker, EPOLLIN);
        }
    }
}

typedef struct crowd {
    const char *deck;
    load kind;
    double ends_at, heard_at;
    size_t active;
    samples waits;
} crowd;

typedef struct player {
    client line;
    crowd *among;
    rng generator;
} player;

static const char *choose_move(const char *view, rng *generator)
{
    if (strstr(view, "\"state\":\"won\"") || strstr(view, "player_won") || strstr(view, "stumped"))
        return "{\"move\":\"new\"}";
    bool yes = strstr(view, "\"state\":\"guess\"") ? strstr(view, "wrong_guess") != NULL
                                                   : rng_below(generator, 3) == 0;
    return yes ? "{\"move\":\"answer\",\"answer\":\"yes\"}"
               : "{\"move\":\"answer\",\"answer\":\"no\"}";
}

static void game_path(char path[PATH_SIZE], const client *viewer, const char *ending)
{
    char id[ID_SIZE];
    client_token_after(id, viewer, "\"id\":\"");
    snprintf(path, PATH_SIZE, "/api/v1/games/%s%s", id, ending);
}

void client_move(client *mover, rng *generator)
{
    char path[PATH_SIZE];
    game_path(path, mover, "/moves");
    client_send(mover, path, choose_move(client_body(mover), generator));
}

static void start_game(player *starter)
{
    const crowd *all = starter->among;
    json_t *options = json_pack("{s:s, s:s, s:b}", "game", "guess", "deck", all->deck, "learn",
                                all->kind == TEACHING);
    char *body = json_dumps(options, JSON_COMPACT);
    require(body, "the deck's name is not UTF-8");
    client_send(&starter->line, "/api/v1/games", body);
    free(body);
    json_decref(options);
}

static void send_next(player *asker)
{
    const load kind = asker->among->kind;
    const char *view = client_body(&asker->line);
    if (kind == HEALTH) {
        client_send(&asker->line, "/healthz", NULL);
    } else if (!view) {
        start_game(asker);
    } else if (kind == VIEWING) {
        char path[PATH_SIZE];
        game_path(path, &asker->line, "");
        client_send(&asker->line, path, NULL);
    } else {
        client_move(&asker->line, &asker->generator);
    }
}

static void on_player_answered(client *line)
{
    player *asker = line->owner;
    crowd *all = asker->among;
    all->heard_at = line->heard_at;
    if (client_status(line) == 200)
        samples_add(&all->waits, line->heard_at - line->sent_at);
    /* Even a round that stalls at its start has a figure. */
    if (line->heard_at < all->ends_at || all->waits.count == 0) {
        send_next(asker);
    } else {
        client_close(line);
        all->active--;
    }
}

crowd_speed measure_crowd(uint16_t port, const char *deck, load kind, size_t clients,
                          double seconds, void (*meanwhile)(void))
{
    crowd all = {.deck = deck, .kind = kind, .active = clients};
    player *players = array_new(clients, sizeof *players);
    require(players, "no memory");
    for (size_t i = 0; i < clients; i++) {
        players[i] = (player){{port, on_player_answered, &players[i]}, &all, {i}};
        client_connect(&players[i].line);
    }
    const double start = all.heard_at = clock_seconds();
    all.ends_at = start + seconds;
    for (size_t i = 0; i < clients; i++)
        send_next(&players[i]);
    while (all.active > 0) {
        receive_replies();
        require(clock_seconds() - all.heard_at < PATIENCE_SECONDS, "the server stopped answering");
        if (meanwhile)
            meanwhile();
    }
    const double replies = (double)all.waits.count;
    crowd_speed speed = {.replies_a_second = replies / (all.heard_at - start),
                         .p99_seconds = percentile(&all.waits, 99)};
    for (size_t i = 0; i < all.waits.count; i++)
        speed.mean_seconds += all.waits.values[i] / replies;
    free(all.waits.values);
    free(players);
    return speed;
}
