/* hunch token and hunch deck link. */
#include "cli/sharing.h"

#include "api/qr.h"
#include "base/text.h"
#include "cli/command.h"
#include "core/decks.h"
#include "core/settings.h"
#include "http/guard.h"

#include <stdio.h>
#include <string.h>

hunch_status sharing_add_url(buffer *out, const char *url, hunch_error *error)
{
    TRY(guard_check_url(url, error));
    size_t size = strlen(url);
    while (url[size - 1] == '/')
        size--;
    buffer_add(out, url, size);
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status sharing_show_code(const char *url, hunch_error *error)
{
    buffer code = {0};
    const hunch_status status = qr_add_blocks(&code, url, error);
    for (const char *line = buffer_text(&code), *end; (end = strchr(line, '\n')); line = end + 1)
        say(WHITE_ON_BLACK "%.*s" PLAIN "\n", (int)(end - line), line);
    buffer_free(&code);
    return status;
}

static hunch_status show_token(core *app, const call *given, hunch_error *error)
{
    char secret[SECRET_SIZE];
    TRY(settings_make_secret(secret, app, &LOCAL_OWNER,
                             call_flag(given, "play") ? SECRET_PLAY_KEY : SECRET_OWNER_TOKEN,
                             call_flag(given, "renew"), error));
    say("%s\n", secret);
    return HUNCH_OK;
}

static hunch_status add_link(buffer *link, core *app, const call *given, hunch_error *error)
{
    const char *name = given->operands[0];
    const char *hidden = call_text(given, "hidden", NULL);
    deck_link before, opened;
    TRY(sharing_add_url(link, call_text(given, "url", "http://127.0.0.1:8020"), error));
    TRY(deck_find_link(&before, app, &LOCAL_OWNER, name, NULL, error));
    if (hidden)
        TRY(deck_set_hidden(app, &LOCAL_OWNER, name, strcmp(hidden, "yes") == 0, error));
    TRY(deck_find_link(&opened, app, &LOCAL_OWNER, name, NULL, error));
    if (*opened.key && !*before.key)
        notice("Links and QR codes from before now lead nowhere. Hand out this one.\n");
    buffer_add_text(link, "/#play/");
    text_add_for_url(link, name);
    buffer_format(link, "%s%s", *opened.key ? "/" : "", opened.key);
    return link->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status show_link(core *app, const call *given, hunch_error *error)
{
    buffer link = {0};
    hunch_status status = add_link(&link, app, given, error);
    if (status == HUNCH_OK && terminal_has_output())
        status = sharing_show_code(link.bytes, error);
    if (status == HUNCH_OK)
        say("%s\n", link.bytes);
    buffer_free(&link);
    return status;
}

const command TOKEN_COMMAND = {
    .name = "token",
    .summary = "show the owner's token, or a bot's play key",
    .details = "Shows the token that makes its holder the owner of a shared server. Every server\n"
               "on the database takes the same one.",
    .options = {{"play", NULL, "the key that lets a bot play, and nothing more"},
                {"renew", NULL, "make a new one; the old stops working within a second"}},
    .examples = "hunch token\n"
                "hunch token --play --renew",
    .run_hosted = show_token,
};

const command DECK_LINK_COMMAND = {
    .name = "deck link",
    .summary = "show a deck's link, or hide it from all without it",
    .details = "Prints the link that opens a deck in the web app, and on a terminal its QR code.\n"
               "A hidden deck is not listed, and its link holds a key. Hiding it again after\n"
               "showing it makes a new key.",
    .operands = "NAME",
    .options = {{"hidden", "yes|no", "hide it, or list it again"},
                {"url", "URL", "the server's address (http://127.0.0.1:8020)"}},
    .examples = "hunch deck link family --hidden yes --url https://hunch.example.org",
    .run_hosted = show_link,
};
