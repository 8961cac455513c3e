/* /api/v1/games and /api/v1/invites. */
#include "api/request.h"
#include "core/invite.h"
#include "core/play_stored.h"

hunch_status games_create(reply *out, const request *asked, hunch_error *error)
{
    json_t *options;
    play_report made = {0};
    char receipt[RECEIPT_NAME_SIZE];
    TRY(request_name_receipt(receipt, asked, error));
    TRY(play_recall(&made, asked->app, &asked->who, receipt, error));
    if (made.view.size > 0)
        return reply_written(out, 201, &made.view, HUNCH_OK, error);
    TRY(request_object(&options, out, asked, error));
    const hunch_status status =
        play_create(&made, asked->app, &asked->who, options, receipt, error);
    json_decref(options);
    TRY(reply_written(out, 201, &made.view, status, error));
    reply_add_header(out, "Location", "/api/v1/games/%s", made.id);
    return HUNCH_OK;
}

static hunch_status show(reply *out, const request *asked, int64_t after, hunch_error *error)
{
    play_report shown = {0};
    TRY(play_show(&shown, asked->app, &asked->who, asked->name, after, error));
    if (shown.view.size > 0)
        return reply_written(out, 200, &shown.view, HUNCH_OK, error);
    if (asked->may_wait)
        out->awaited = (waiter){.game = shown.number, .revision = after};
    out->status = 204;
    return HUNCH_OK;
}

hunch_status games_show(reply *out, const request *asked, hunch_error *error)
{
    int64_t after = 0;
    TRY(request_number(&after, asked, "after", error));
    return show(out, asked, after, error);
}

static hunch_status reply_to_move(reply *out, play_report *made, hunch_status status,
                                  hunch_error *error)
{
    if (made->has_moved) {
        out->has_moved = true;
        out->moved_game = made->number;
    }
    return reply_written(out, 200, &made->view, status, error);
}

/* That there is no such game matters more than what is wrong with the body. */
static hunch_status refuse_body(reply *out, const request *asked, hunch_error *error)
{
    json_t *body = NULL;
    out->status = 0;
    TRY(play_find(asked->app, &asked->who, asked->name, error));
    /* Now that the game is known, this is worded in its language. */
    TRY(request_object(&body, out, asked, error));
    json_decref(body);
    return FAIL_MEMORY(error);
}

static thought *take_thought(reply *out)
{
    thought *taken = out->thinking;
    out->thinking = NULL;
    return taken;
}

hunch_status games_move(reply *out, const request *asked, hunch_error *error)
{
    json_t *move;
    play_report made = {0};
    if (out->has_moved)
        return show(out, asked, 0, error);
    if (out->thinking)
        return reply_to_move(out, &made, thought_conclude_move(&made, take_thought(out), error),
                             error);
    hunch_status status = request_object(&move, out, asked, error);
    if (status != HUNCH_OK)
        return refuse_body(out, asked, error);
    if (asked->may_share_move)
        out->thinking = thought_begin_move(asked->app, &asked->who, asked->name, move);
    if (!out->thinking)
        status = play_submit(&made, asked->app, &asked->who, asked->name, move, error);
    json_decref(move);
    return out->thinking ? HUNCH_OK : reply_to_move(out, &made, status, error);
}

hunch_status games_join(reply *out, const request *asked, hunch_error *error)
{
    json_t *body = NULL;
    play_report made = {0};
    if (asked->body.size > 0)
        TRY(request_object(&body, out, asked, error));
    const hunch_status status =
        invite_accept(&made, asked->app, &asked->who, asked->name, body, error);
    json_decref(body);
    return reply_to_move(out, &made, status, error);
}

/* Takes the question. */
static hunch_status consult(reply *out, const request *asked, json_t *question, hunch_error *error)
{
    buffer answer = {0};
    if (!question)
        return FAIL(error, HUNCH_INVALID, "give ?typed= some UTF-8 text");
    const hunch_status status =
        play_look_up(&answer, asked->app, &asked->who, asked->name, question, error);
    json_decref(question);
    return reply_written(out, 200, &answer, status, error);
}

hunch_status games_candidates(reply *out, const request *asked, hunch_error *error)
{
    return consult(out, asked, json_pack("{s:b}", "candidates", true), error);
}

hunch_status games_cast(reply *out, const request *asked, hunch_error *error)
{
    return consult(out, asked, json_pack("{s:b}", "cast", true), error);
}

hunch_status games_meaning(reply *out, const request *asked, hunch_error *error)
{
    return consult(out, asked, json_pack("{s:s}", "words", request_query(asked, "typed")), error);
}

hunch_status games_names(reply *out, const request *asked, hunch_error *error)
{
    if (out->thinking) {
        buffer answer = {0};
        return reply_written(out, 200, &answer,
                             thought_conclude_look_up(&answer, take_thought(out), error), error);
    }
    json_t *question = json_pack("{s:s}", "name", request_query(asked, "typed"));
    if (question && asked->may_share_search)
        out->thinking = thought_begin_look_up(asked->app, &asked->who, asked->name, question);
    if (!out->thinking)
        return consult(out, asked, question, error);
    json_decref(question);
    return HUNCH_OK;
}
