#include "cli/conversation.h"

#include "base/json_read.h"
#include "base/text.h"
#include "cli/locale_choice.h"
#include "cli/results.h"
#include "cli/system.h"

#include <string.h>

enum { PLACE = 0 };

/* What a terminal in another encoding sends. Packing it as JSON fails. */
#define NOT_TEXT TRANSLATABLE("that is not valid UTF-8 text")

static hunch_status noted(conversation *at, hunch_status status)
{
    at->has_failed |= status != HUNCH_OK && status != HUNCH_INVALID && status != HUNCH_TOO_LARGE;
    return status;
}

/* Reads what a game has written as a client of the server would, unless `status` is a failure. */
static hunch_status read_back(json_t **out, buffer *text, hunch_status status, hunch_error *error)
{
    if (status == HUNCH_OK)
        status = text->failed ? FAIL_MEMORY(error) : json_read(out, text->bytes, text->size, error);
    buffer_free(text);
    return status;
}

static hunch_status refresh(conversation *at, hunch_error *error)
{
    json_t *view;
    buffer text = {0};
    json_open_object(&text, NULL);
    const hunch_status status = play_view(&text, at->app, &LOCAL_OWNER, at->played, PLACE, error);
    json_close_object(&text);
    TRY(read_back(&view, &text, status, error));
    json_decref(at->view);
    at->view = view;
    return HUNCH_OK;
}

hunch_status conversation_start(conversation *at, core *app, const json_t *options,
                                hunch_error *error)
{
    at->app = app;
    TRY(play_start(&at->played, app, &LOCAL_OWNER, NULL, options, error));
    return refresh(at, error);
}

void conversation_leave(conversation *at)
{
    json_decref(at->view);
    game_free(at->played);
}

hunch_status conversation_try_move(conversation *at, json_t *move, hunch_error *error)
{
    if (!move)
        return FAIL(error, HUNCH_INVALID, NOT_TEXT);
    hunch_status status = play_move(at->app, &LOCAL_OWNER, at->played, PLACE, move, error);
    json_decref(move);
    return noted(at, status == HUNCH_OK ? refresh(at, error) : status);
}

void conversation_explain(const char *message)
{
    buffer sentence = {0};
    text_add_capitalised(&sentence, message);
    say(YELLOW "%s." PLAIN "\n", buffer_text(&sentence));
    buffer_free(&sentence);
}

static void explain(hunch_status status, const hunch_error *error)
{
    if (status == HUNCH_INVALID || status == HUNCH_TOO_LARGE)
        conversation_explain(error->message);
    else
        report(status, error);
}

bool conversation_move(conversation *at, json_t *move)
{
    hunch_error error;
    hunch_status status = conversation_try_move(at, move, &error);
    explain(status, &error);
    return status == HUNCH_OK;
}

json_t *conversation_consult(conversation *at, json_t *request)
{
    hunch_error error;
    json_t *reply = NULL;
    buffer text = {0};
    const hunch_status status =
        play_consult(&text, at->app, &LOCAL_OWNER, at->played, request, &error);
    explain(noted(at, read_back(&reply, &text, status, &error)), &error);
    json_decref(request);
    return reply;
}

bool conversation_check_text(const char *typed)
{
    const size_t size = strlen(typed);
    const bool is_text = text_valid_prefix(typed, size) == size;
    if (!is_text)
        conversation_explain(translated(NOT_TEXT));
    return is_text;
}

bool conversation_is_open(const conversation *at)
{
    return !at->has_left && !terminal_has_ended();
}

static void speak_json(conversation *at)
{
    print_json(json_incref(at->view));
    for (char *line; (line = ask_line("%s", ""));) {
        if (!*text_trim(line))
            continue;
        hunch_error error, problem;
        json_t *move;
        const hunch_status status =
            json_read(&move, line, strlen(line), &problem) == HUNCH_OK
                ? conversation_try_move(at, move, &error)
                : FAIL(&error, HUNCH_INVALID, "a move is one line of JSON: %s", problem.message);
        if (status == HUNCH_STORAGE)
            report(status, &error);
        print_json(status == HUNCH_OK ? json_incref(at->view)
                                      : json_pack("{s:s}", "error", error.message));
    }
}

static hunch_status open_and_start(conversation *at, core *app, const call *given, json_t *options,
                                   hunch_error *error)
{
    if (!options)
        return FAIL(error, HUNCH_INVALID, "an option is not valid UTF-8 text");
    if (call_flag(given, "seed"))
        TRY(pack_merge(options, error, "{s:I}", "seed", (json_int_t)call_number(given, "seed", 0)));
    TRY(locale_add_option(options, error));
    TRY(system_open_core(app, given, error));
    app->is_for_children = call_flag(given, "children");
    return conversation_start(at, app, options, error);
}

int conversation_play(const call *given, json_t *options, void (*converse)(conversation *))
{
    hunch_error error;
    core app = {0};
    conversation at = {0};
    hunch_status status = open_and_start(&at, &app, given, options, &error);
    if (status == HUNCH_OK) {
        terminal_start();
        (call_flag(given, "json") ? speak_json : converse)(&at);
    }
    conversation_leave(&at);
    core_close(&app);
    json_decref(options);
    return at.has_failed ? EXIT_FAILED : report(status, &error);
}
