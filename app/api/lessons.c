/* /api/v1/lessons and a deck's report: the owner's say over what is learned. */
#include "api/request.h"
#include "core/glossary.h"
#include "core/report.h"
#include "core/review.h"
#include "json/values.h"

static hunch_status reply_glossed(reply *out, const request *asked, json_t *shown, json_t *part,
                                  hunch_error *error)
{
    const hunch_status status =
        glossary_add(part, asked->app, &asked->who, request_query(asked, "language"), error);
    TRY(hand_over(&shown, shown, status));
    return reply_json(out, 200, shown, error);
}

hunch_status lessons_show(reply *out, const request *asked, hunch_error *error)
{
    enum { PAGE = 100 };
    lesson_filter chosen = {request_query(asked, "id"), request_query(asked, "deck"),
                            request_query(asked, "tree"), request_query(asked, "player"),
                            request_query(asked, "status")};
    int64_t skip = 0;
    json_t *listed;
    TRY(request_number(&chosen.since, asked, "since", error));
    TRY(request_number(&chosen.until, asked, "until", error));
    TRY(request_number(&skip, asked, "skip", error));
    TRY(review_list(&listed, asked->app, &asked->who, &chosen, skip, PAGE, error));
    return reply_glossed(out, asked, listed, json_object_get(listed, "lessons"), error);
}

hunch_status lessons_report(reply *out, const request *asked, hunch_error *error)
{
    json_t *report;
    TRY(report_on_deck(&report, asked->app, &asked->who, asked->name, error));
    return reply_glossed(out, asked, report, report, error);
}

/* A field that was passed over would choose more lessons than were meant. */
static hunch_status read_filter(lesson_filter *out, json_t *body, hunch_error *error)
{
    json_error_t problem;
    json_int_t since = 0, until = 0;
    json_t *ids = NULL;
    if (json_unpack_ex(body, &problem, JSON_STRICT, "{s?s, s?s, s?s, s?s, s?s, s?I, s?I, s?s, s?o}",
                       "id", &out->id, "deck", &out->deck, "tree", &out->tree, "player",
                       &out->player, "status", &out->status, "since", &since, "until", &until,
                       "as_of", &out->as_of, "ids", &ids))
        return FAIL(error, HUNCH_INVALID,
                    "choose lessons by the texts \"id\", \"deck\", \"tree\", \"player\", "
                    "\"status\" and \"as_of\", the list \"ids\", and the seconds \"since\" and "
                    "\"until\" (%s)",
                    problem.text);
    out->ids = ids;
    out->since = since;
    out->until = until;
    return HUNCH_OK;
}

typedef enum verdict { APPROVE, WITHDRAW, RESTORE } verdict;

static hunch_status judge(reply *out, const request *asked, verdict given, hunch_error *error)
{
    json_t *body;
    lesson_filter chosen = {0};
    int64_t changed = 0;
    TRY(request_object(&body, out, asked, error));
    hunch_status status = read_filter(&chosen, body, error);
    if (status == HUNCH_OK && given == RESTORE)
        status = review_restore(&changed, asked->app, &asked->who, &chosen, error);
    else if (status == HUNCH_OK)
        status = review_judge(&changed, asked->app, &asked->who, &chosen,
                              given == APPROVE ? LESSON_LIVE : LESSON_WITHDRAWN, error);
    json_decref(body);
    TRY(status);
    return reply_json(out, 200, json_pack("{s:I}", "changed", (json_int_t)changed), error);
}

hunch_status lessons_approve(reply *out, const request *asked, hunch_error *error)
{
    return judge(out, asked, APPROVE, error);
}

hunch_status lessons_withdraw(reply *out, const request *asked, hunch_error *error)
{
    return judge(out, asked, WITHDRAW, error);
}

hunch_status lessons_restore_withdrawn(reply *out, const request *asked, hunch_error *error)
{
    return judge(out, asked, RESTORE, error);
}
