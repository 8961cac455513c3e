/* hunch serve. */
#include "base/memory.h"
#include "cli/sharing.h"
#include "cli/system.h"
#include "core/settings.h"
#include "core/trees.h"
#include "files/file.h"
#include "http/address.h"
#include "http/origins.h"
#include "http/server.h"
#include "libraries/on_demand.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How late a signal is seen, if it comes just before the server starts to wait. */
enum { PATIENCE_MS = 500 };

/* An address may do what a whole class of players may. */
enum { CLASS_SIZE = 40 };
#define USUAL_LIMITS "600,30,20"

enum { USUAL_MEMORY_MIB = 1024, USUAL_CONNECTIONS = 2500 };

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

/* A server's settings, and the texts that they point into. */
typedef struct plan {
    server_settings settings;
    buffer database, own_url, url, names, addresses, origins, built_file, installed_file;
    bool follows_network;
    uint16_t port;
    char cookie_key[SECRET_SIZE];
    char lan_url[INET6_ADDRSTRLEN + sizeof "http://:65535"];
} plan;

static hunch_status read_limits(allowance *out, const call *given, const char *name,
                                const char *usual, hunch_error *error)
{
    enum { MOST_DIGITS = 7 };
    const char *text = call_text(given, name, usual), *at = text;
    for (limited kind = 0; text && kind < LIMITED_KINDS; kind++) {
        const size_t digits = strspn(at, "0123456789");
        if (digits == 0 || digits > MOST_DIGITS ||
            at[digits] != (kind + 1 < LIMITED_KINDS ? ',' : '\0'))
            return FAIL(error, HUNCH_INVALID,
                        "--%s takes requests, games and lessons a minute, such as " USUAL_LIMITS
                        ", not \"%.40s\"",
                        name, text);
        out->of[kind] = (unsigned)strtoul(at, NULL, 10);
        at += digits + 1;
    }
    return HUNCH_OK;
}

static hunch_status read_options(plan *out, const call *given, hunch_error *error)
{
    server_settings *settings = &out->settings;
    const char *url = call_text(given, "url", NULL);
    settings->complain = complain;
    settings->address_connections =
        (size_t)call_number(given, "address-connections", USUAL_CONNECTIONS);
    const uint64_t budget = (uint64_t)call_number(given, "memory", USUAL_MEMORY_MIB) << 20;
    settings->deck_budget = (size_t)MIN(budget, SIZE_MAX);
    settings->proxies = call_text(given, "proxy", "");
    settings->limits_owner =
        call_flag(given, "player-limits") || call_flag(given, "address-limits");
    TRY(proxies_check(settings->proxies, error));
    if (strcmp(call_text(given, "one-file", ""), "-") == 0)
        return FAIL(error, HUNCH_INVALID, "--one-file takes a file, not standard input");
    if (url)
        TRY(sharing_add_url(&out->url, url, error));
    for (size_t i = 0; i < given->repeat_count; i++)
        TRY(origins_add(&out->origins, given->repeated[i], error));
    TRY(read_limits(&settings->player_limits, given, "player-limits", USUAL_LIMITS, error));
    for (limited kind = 0; kind < LIMITED_KINDS; kind++)
        settings->address_limits.of[kind] = CLASS_SIZE * settings->player_limits.of[kind];
    TRY(read_limits(&settings->address_limits, given, "address-limits", NULL, error));
    const char *review = call_text(given, "review", NULL);
    if (review)
        settings->fixed.review = strcmp(review, "on") == 0 ? SWITCH_ON : SWITCH_OFF;
    settings->fixed.learning = call_flag(given, "no-learn") ? SWITCH_OFF : SWITCH_UNSET;
    return HUNCH_OK;
}

static void add_url(buffer *out, const char *name, uint16_t port)
{
    const bool has_colons = strchr(name, ':');
    buffer_format(out, "http://%s%s%s:%u", has_colons ? "[" : "", name, has_colons ? "]" : "",
                  (unsigned)port);
}

static void add_machine_names(buffer *names)
{
    char own[256] = "";
    if (gethostname(own, sizeof own - 1) == 0)
        buffer_format(names, "%s,%.*s.local,", own, (int)strcspn(own, "."), own);
}

/* With --lan, links use this machine's address. That may come or change long after the start. */
static bool has_network_changed(plan *made)
{
    char url[sizeof made->lan_url];
    buffer_resize(&made->addresses, 0);
    address_add_own(&made->addresses);
    const char *first = made->addresses.size ? made->addresses.bytes : "localhost";
    snprintf(url, sizeof url, "http://%.*s:%u", (int)strcspn(first, ","), first,
             (unsigned)made->port);
    const bool has_changed = strcmp(url, made->lan_url) != 0;
    snprintf(made->lan_url, sizeof made->lan_url, "%s", url);
    return has_changed;
}

static hunch_status name_server(plan *out, const call *given, const char *where,
                                open_port listening, hunch_error *error)
{
    const bool is_lan = call_flag(given, "lan");
    const bool is_everywhere = strcmp(where, "0.0.0.0") == 0 || strcmp(where, "::") == 0;
    add_url(&out->own_url, is_everywhere ? "localhost" : where, listening.port);
    out->port = listening.port;
    out->follows_network = is_lan && is_everywhere && out->url.size == 0;
    if (out->follows_network)
        has_network_changed(out);
    else if (is_lan && out->url.size == 0)
        add_url(&out->url, where, listening.port);
    if (is_lan)
        add_machine_names(&out->names);
    buffer_add_text(&out->names, call_text(given, "allow-host", ""));

    server_settings *settings = &out->settings;
    settings->url = out->follows_network ? out->lan_url : buffer_text(&out->url);
    settings->names = (guard){listening.is_loopback && !is_lan, where, buffer_text(&out->names),
                              settings->url, buffer_text(&out->origins)};
    settings->is_shared = !listening.is_loopback || call_flag(given, "public") || *settings->url ||
                          *settings->proxies;
    return out->own_url.failed || out->url.failed || out->names.failed ? FAIL_MEMORY(error)
                                                                       : HUNCH_OK;
}

static hunch_status place_one_file(plan *out, const call *given, hunch_error *error)
{
    const char **places = out->settings.one_file_places;
    places[0] = call_text(given, "one-file", NULL);
    if (places[0] || !system_path_from_program(&out->built_file, "site/hunch.html") ||
        !system_path_from_program(&out->installed_file, HUNCH_DATA_FROM_PROGRAM "/hunch.html"))
        return HUNCH_OK;
    places[0] = out->built_file.bytes;
    places[1] = out->installed_file.bytes;
    return out->built_file.failed || out->installed_file.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status open_log(FILE **out, const char *path, hunch_error *error)
{
    if (path)
        *out = strcmp(path, "-") == 0 ? stderr : fopen(path, "a");
    return path && !*out ? file_failure("open the log", path, error) : HUNCH_OK;
}

static hunch_status show_way_in(const plan *made, const char *token, hunch_error *error)
{
    const char *url = made->settings.url, *addresses = buffer_text(&made->addresses);
    say("\nThe owner signs in with this link. Keep it off the projector:\n%s/#owner=%s\n\n", url,
        token);
    if (strchr(addresses, ',') != strrchr(addresses, ','))
        say("If players cannot reach the address below, choose one of these with --host:\n%.*s\n\n",
            (int)made->addresses.size - 1, addresses);
    if (made->follows_network && !*addresses) {
        say("This machine is on no network yet. The players' link will follow once it is.\n");
    } else {
        TRY(sharing_show_code(url, error));
        say("Players scan the code, or open " BOLD "%s" PLAIN "\n", url);
    }
    fflush(stdout);
    return HUNCH_OK;
}

static hunch_status announce(const plan *made, const call *given, const char *token,
                             hunch_error *error)
{
    const char *own = buffer_text(&made->own_url),
               *url = *made->settings.url ? made->settings.url : own;
    say("%s\n", own);
    if (!made->settings.is_shared) {
        notice("Open that address in a browser. Ctrl-C stops the server.\n");
        return HUNCH_OK;
    }
    /* Any other server's output may well be going into a log. */
    if (!call_flag(given, "lan")) {
        notice("The owner signs in at %s/#owner=TOKEN, with the token that 'hunch token' shows.\n",
               url);
        return HUNCH_OK;
    }
    TRY(show_way_in(made, token, error));
    notice("Ctrl-C stops the server.\n");
    return HUNCH_OK;
}

static hunch_status serve_until_told(plan *made, const call *given, hunch_error *error)
{
    core *app = made->settings.app;
    char token[SECRET_SIZE], key[SECRET_SIZE];
    TRY(library_load(LIBMICROHTTPD, "the server", error));
    /* Now, so that an upload can never end the server for want of it. */
    TRY(library_load(LIBZIP, "the server", error));
    TRY(system_database_path(&made->database, given, error));
    made->settings.database = buffer_text(&made->database);
    TRY(settings_check_writable(app, &LOCAL_OWNER, error));
    TRY(stored_tree_plant_first(app, &LOCAL_OWNER, error));
    TRY(settings_make_secret(token, app, &LOCAL_OWNER, SECRET_OWNER_TOKEN, false, error));
    TRY(settings_make_secret(key, app, &LOCAL_OWNER, SECRET_PLAY_KEY, false, error));
    TRY(settings_make_secret(made->cookie_key, app, &LOCAL_OWNER, SECRET_COOKIE_KEY, false, error));
    made->settings.cookie_key = made->cookie_key;
    TRY(place_one_file(made, given, error));
    TRY(open_log(&made->settings.log, call_text(given, "log", NULL), error));

    const struct sigaction ending = {.sa_handler = note_ending, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &ending, NULL);
    sigaction(SIGTERM, &ending, NULL);
    signal(SIGPIPE, SIG_IGN);

    const char *where = call_text(given, "host", call_flag(given, "lan") ? "0.0.0.0" : "127.0.0.1");
    open_port listening;
    server *running;
    TRY(listener_open(&listening, where, (uint16_t)call_number(given, "port", 8020), error));
    TRY(name_server(made, given, where, listening, error));
    TRY(server_start(&running, &made->settings, listening, error));
    hunch_status status = announce(made, given, token, error);
    for (int64_t looked_at = app->now(); status == HUNCH_OK && !is_ending;) {
        server_turn(running, PATIENCE_MS);
        if (!made->follows_network || looked_at == app->now())
            continue;
        looked_at = app->now();
        if (has_network_changed(made))
            status = show_way_in(made, token, error);
    }
    server_stop(running);
    return status;
}

static int serve(plan *made, const call *given)
{
    core app = {0};
    hunch_error error;
    if (read_options(made, given, &error) != HUNCH_OK)
        return call_misuse(given, "%s", error.message);
    hunch_status status = system_open_core(&app, given, &error);
    app.keeps_recent_games = true;
    app.is_for_children = call_flag(given, "children");
    made->settings.app = &app;
    if (status == HUNCH_OK)
        status = serve_until_told(made, given, &error);
    made->settings.app = NULL;
    core_close(&app);
    return report(status, &error);
}

static int run(const call *given)
{
    plan made = {0};
    const int status = serve(&made, given);
    if (made.settings.log && made.settings.log != stderr)
        fclose(made.settings.log);
    buffer_free(&made.database);
    buffer_free(&made.own_url);
    buffer_free(&made.url);
    buffer_free(&made.names);
    buffer_free(&made.addresses);
    buffer_free(&made.origins);
    buffer_free(&made.built_file);
    buffer_free(&made.installed_file);
    return status;
}

const command SERVE_COMMAND = {
    .name = "serve",
    .summary = "all the games in the browser, and an HTTP API",
    .details = "Serves the web app and the HTTP API, and prints their address as the first line.\n"
               "On loopback, whoever connects is the owner. Once the server is shared, changing\n"
               "anything takes the owner's token, and what players type waits for review.",
    .options =
        {
            {"lan", NULL, "share it on this network, and print a QR code to join"},
            {"public", NULL, "share it through a reverse proxy"},
            {"url", "URL", "share it at this address, which links then use"},
            {"proxy", "ADDRESSES", "trust X-Forwarded-For from these, with commas between"},
            {"host", "ADDRESS", "where to listen (127.0.0.1, or 0.0.0.0 with --lan)"},
            {"port", "N", "the port; 0 picks a free one (8020)", 0, 65535},
            {"allow-host", "NAMES", "more host names to answer to, with commas between"},
            {"allow-origin", "ORIGIN", "let this site's pages embed games; may be repeated",
             .repeats = true},
            {"review", "on|off", "whether new names and questions wait for the owner"},
            {"children", NULL, "make every game a children's game"},
            {"no-learn", NULL, "learn nothing from players"},
            {"player-limits", "R,G,L", "requests, games and lessons a minute (" USUAL_LIMITS ")"},
            {"address-limits", "R,G,L", "the same for an address (40 players'); 0 is no limit"},
            {"address-connections", "N", "open connections for an address (2500); 0 is any", 0,
             1000000},
            {"memory", "MIB", "how much the decks in memory may take (1024)", 1, 1 << 20},
            {"one-file", "FILE", "the hunch.html that \"Save as a game\" starts from"},
            {"log", "FILE", "append a line for each request; - for standard error"},
        },
    .examples = "hunch serve\n"
                "hunch serve --lan\n"
                "hunch serve --allow-origin http://localhost:8000\n"
                "hunch serve --public --url https://hunch.example.org --proxy 127.0.0.1",
    .run = run,
};
