/* bench-http: 200 clients on loopback play the guesser against a fresh server, and then ask the
 * same server for /healthz. Each client has one connection and one request under way at a time. */
#include "measure.h"

#include "base/buffer.h"
#include "base/random.h"

#include <arpa/inet.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CLIENTS = 200, RUNS = 3, SECONDS = 3 };

/* In the current folder, so that the disk is the one that the user chose. */
static const char DATABASE[] = "bench-http.tmp";

typedef enum load { HEALTH, PLAYING, TEACHING } load;

typedef struct client {
    int socket;
    buffer reply;
    rng generator;
} client;

static pid_t server;

static void stop_server(void)
{
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
    unlink(DATABASE);
}

static uint16_t start_server(void)
{
    int ends[2];
    require(access(DATABASE, F_OK) != 0 && pipe(ends) == 0, "bench-http.tmp is in the way");
    server = fork();
    require(server >= 0, "fork");
    if (server == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execl(HUNCH_PROGRAM, "hunch", "serve", "--port", "0", "--db", DATABASE, (char *)NULL);
        _exit(1);
    }
    atexit(stop_server);
    close(ends[1]);
    char address[64] = "";
    require(read(ends[0], address, sizeof address - 1) > 0, "the server did not start");
    return (uint16_t)strtoul(strrchr(address, ':') + 1, NULL, 10);
}

static int connect_to(uint16_t port)
{
    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int made = socket(AF_INET, SOCK_STREAM, 0);
    require(connect(made, (const struct sockaddr *)&address, sizeof address) == 0, "connect");
    return made;
}

/* Answers at random, accepts the second guess, and gives up a game that is lost. */
static const char *choose_move(client *player, const char *view)
{
    if (strstr(view, "\"state\":\"won\"") || strstr(view, "player_won") || strstr(view, "stumped"))
        return "{\"move\":\"new\"}";
    bool yes = strstr(view, "\"state\":\"guess\"") ? strstr(view, "wrong_guess") != NULL
                                                   : rng_below(&player->generator, 3) == 0;
    return yes ? "{\"move\":\"answer\",\"answer\":\"yes\"}"
               : "{\"move\":\"answer\",\"answer\":\"no\"}";
}

static void send_next(client *player, load kind)
{
    char text[512], path[80] = "/api/v1/games";
    const char *view = buffer_text(&player->reply), *id = strstr(view, "\"id\":\"");
    const char *body =
        kind == TEACHING ? "{\"game\":\"guess\"}" : "{\"game\":\"guess\",\"learn\":false}";
    if (id) {
        snprintf(path, sizeof path, "/api/v1/games/%.32s/moves", id + strlen("\"id\":\""));
        body = choose_move(player, view);
    }
    int size =
        kind == HEALTH
            ? snprintf(text, sizeof text, "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            : snprintf(text, sizeof text,
                       "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %zu\r\n\r\n%s", path,
                       strlen(body), body);
    require(write(player->socket, text, (size_t)size) == size, "a request could not be sent");
    buffer_resize(&player->reply, 0);
}

/* Every body is one line of JSON, so a reply is whole when it ends in a brace and a newline. */
static bool receive(client *player)
{
    char bytes[16384];
    ssize_t size = read(player->socket, bytes, sizeof bytes);
    require(size > 0, "the server closed a connection");
    buffer_add(&player->reply, bytes, (size_t)size);
    const char *reply = buffer_text(&player->reply);
    if (player->reply.size < 2 || strcmp(reply + player->reply.size - 2, "}\n") != 0)
        return false;
    require(strncmp(reply, "HTTP/1.1 20", 11) == 0, reply);
    return true;
}

static double replies_a_second(uint16_t port, load kind)
{
    client players[CLIENTS];
    struct pollfd waiting[CLIENTS];
    for (size_t i = 0; i < CLIENTS; i++) {
        players[i] = (client){.socket = connect_to(port), .generator = {i}};
        waiting[i] = (struct pollfd){.fd = players[i].socket, .events = POLLIN};
    }
    const double start = clock_seconds();
    for (size_t i = 0; i < CLIENTS; i++)
        send_next(&players[i], kind);
    size_t replies = 0;
    for (size_t active = CLIENTS; active > 0;) {
        require(poll(waiting, CLIENTS, 10000) > 0, "the server stopped answering");
        for (size_t i = 0; i < CLIENTS; i++) {
            if (!waiting[i].revents || !receive(&players[i]))
                continue;
            replies += strncmp(players[i].reply.bytes, "HTTP/1.1 200", 12) == 0;
            if (clock_seconds() - start < SECONDS) {
                send_next(&players[i], kind);
            } else {
                close(players[i].socket);
                buffer_free(&players[i].reply);
                waiting[i].fd = -1;
                active--;
            }
        }
    }
    return (double)replies / (clock_seconds() - start);
}

int main(void)
{
    static const char *const names[] = {"/healthz", "moves, learning off", "moves, learning on"};
    const uint16_t port = start_server();
    double rates[TEACHING + 1][RUNS];
    for (int run = 0; run < RUNS; run++)
        for (load kind = HEALTH; kind <= TEACHING; kind++)
            rates[kind][run] = replies_a_second(port, kind);
    printf("%d clients, medians of %d runs of %d s, no errors\n", CLIENTS, RUNS, SECONDS);
    for (load kind = HEALTH; kind <= TEACHING; kind++)
        printf("%-20s %7.0f a second  1/%.1f of /healthz\n", names[kind], median(rates[kind], RUNS),
               median(rates[HEALTH], RUNS) / median(rates[kind], RUNS));
    return 0;
}
