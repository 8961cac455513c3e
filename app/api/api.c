#include "api/api.h"

#include "core/batch.h"
#include "core/speaking.h"

hunch_status api_find_wording(reply *out, const request *asked, hunch_error *error)
{
    const char *tag = request_query(asked, "language");
    if (!tag || !*tag)
        return HUNCH_OK;
    TRY(speaking_find(&out->wording, tag, error));
    out->wording.is_asked_for = true;
    return HUNCH_OK;
}

hunch_status api_admit(reply *refusal, const route *found, actor_role role, hunch_error *error)
{
    if (found->allowed == FOR_ANYONE || role == ACTOR_OWNER)
        return HUNCH_OK;
    if (role == ACTOR_NOBODY)
        return reply_challenge(refusal, "only a player may do this", error);
    if (found->allowed != FOR_OWNER)
        return HUNCH_OK;
    if (role == ACTOR_PLAYER)
        return reply_challenge(
            refusal,
            "only the owner may do this; sign in, or send the token that 'hunch token' shows",
            error);
    refusal->status = 403;
    return FAIL(error, HUNCH_INVALID, "the play key only plays; this needs the owner's token");
}

hunch_status api_check_size(reply *refusal, const route *found, uintmax_t size, hunch_error *error)
{
    const size_t limit = found->largest_body, shift = limit >> 20 ? 20 : 10;
    if (size <= limit)
        return HUNCH_OK;
    refusal->status = 413;
    return limit ? FAIL(error, HUNCH_TOO_LARGE, "that is larger than the limit of %zu %ciB",
                        limit >> shift, shift == 20 ? 'M' : 'K')
                 : FAIL(error, HUNCH_TOO_LARGE, "this request takes no body");
}

static api_outcome after_success(const reply *made, const route *found)
{
    if (made->thinking)
        return (api_outcome){.next = API_AWAITS_THOUGHT,
                             .queue = found->handle == games_move ? JOBS_MOVES : JOBS_GAMES};
    return (api_outcome){.next = made->awaited.game ? API_AWAITS_MOVE : API_ANSWERED};
}

static api_outcome after_failure(slow_work put_off, hunch_status status)
{
    if (put_off.needs_lock)
        return (api_outcome){.next = API_AWAITS_LOCK};
    if (put_off.needs_time)
        return (api_outcome){.next = API_AWAITS_JOB, .queue = JOBS_GAMES};
    if (put_off.needs_deck)
        return (api_outcome){.next = API_AWAITS_DECK,
                             .queue = put_off.needs_only_lessons ? JOBS_LESSONS : JOBS_LOADS};
    return (api_outcome){.status = status};
}

static api_outcome handle(reply *out, const request *asked, const route *found, hunch_error *error)
{
    core *app = asked->app;
    hunch_status status = api_admit(out, found, asked->who.role, error);
    if (status != HUNCH_OK)
        return (api_outcome){.status = status};
    if (found->queue != JOBS_NONE && app->is_hurried)
        return (api_outcome){.next = API_AWAITS_JOB, .queue = found->queue};

    out->awaited = (waiter){0};
    core_take_put_off(app);
    status = found->handle(out, asked, error);
    const slow_work put_off = core_take_put_off(app);
    api_outcome outcome =
        status == HUNCH_OK ? after_success(out, found) : after_failure(put_off, status);
    outcome.is_behind = put_off.is_behind;
    return outcome;
}

api_outcome api_handle(reply *out, const request *asked, const route *found, hunch_error *error)
{
    const speech before = speech_choose(out->wording);
    const api_outcome outcome = handle(out, asked, found, error);
    out->wording = speech_choose(before);
    return outcome;
}
