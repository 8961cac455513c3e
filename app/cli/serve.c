/* hunch serve. */
#include "cli/system.h"
#include "http/server.h"
#include "store/trees.h"

#include <signal.h>
#include <string.h>

/* How late a signal is seen, if it comes just before the server starts to wait. */
enum { PATIENCE_MS = 500 };

static volatile sig_atomic_t is_ending;

static void note_ending(int received)
{
    (void)received;
    is_ending = true;
}

static void complain(const char *message)
{
    notice(RED "hunch:" PLAIN " %s\n", message);
}

static void announce(const server *running, const char *address)
{
    if (strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0)
        address = "localhost";
    const bool has_colons = strchr(address, ':');
    say("http://%s%s%s:%u\n", has_colons ? "[" : "", address, has_colons ? "]" : "",
        (unsigned)server_port(running));
    notice("Open that address in a browser. Ctrl-C stops the server.\n");
    if (!server_is_loopback(running))
        notice("Anyone who can reach this machine can play, teach, and change trees.\n");
}

static hunch_status serve_until_told(game_host *host, const call *given, hunch_error *error)
{
    TRY(store_check_writable(host->db, error));
    TRY(store_plant_first_tree(host->db, error));

    const struct sigaction ending = {.sa_handler = note_ending, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &ending, NULL);
    sigaction(SIGTERM, &ending, NULL);
    signal(SIGPIPE, SIG_IGN);

    const server_settings settings = {.address = call_text(given, "host", "127.0.0.1"),
                                      .port = (uint16_t)call_number(given, "port", 8020),
                                      .allowed_hosts = call_text(given, "allow-host", ""),
                                      .host = host,
                                      .complain = complain};
    server *running;
    TRY(server_start(&running, &settings, error));
    announce(running, settings.address);
    while (!is_ending)
        server_turn(running, PATIENCE_MS);
    server_stop(running);
    return HUNCH_OK;
}

static int run(const call *given)
{
    game_host host = {0};
    stored_trees trees;
    hunch_error error;
    hunch_status status = system_open_host(&host, given, &error);
    stored_trees_init(&trees, host.db);
    host.trees = &trees.keeper;
    host.may_lag = true;
    if (status == HUNCH_OK)
        status = serve_until_told(&host, given, &error);
    stored_trees_free(&trees);
    host_close(&host);
    return report(status, &error);
}

const command SERVE_COMMAND = {
    .name = "serve",
    .summary = "all three games in the browser, and an HTTP API",
    .details = "Serves the web app and the HTTP API, and prints their address as the first line.\n"
               "Games are kept in the database, so they survive a restart.",
    .options =
        {
            {"host", "ADDRESS", "where to listen; 0.0.0.0 for the network (127.0.0.1)"},
            {"port", "N", "the port; 0 picks a free one (8020)", 0, 65535},
            {"allow-host", "NAMES", "more host names to answer to, with commas between"},
        },
    .examples = "hunch serve\n"
                "hunch serve --host 0.0.0.0 --allow-host classroom.local",
    .run = run,
};
