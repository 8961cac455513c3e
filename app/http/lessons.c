/* /api/v1/lessons and /api/v1/settings: the owner's say over what is learned. */
#include "base/memory.h"
#include "http/request.h"
#include "store/review.h"
#include "store/settings.h"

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
    TRY(store_list_lessons(&listed, asked->host->db, &chosen, skip, PAGE, error));
    return reply_json(out, 200, listed, error);
}

/* A field that was passed over would choose more lessons than were meant. */
static hunch_status read_filter(lesson_filter *out, json_t *body, hunch_error *error)
{
    json_error_t problem;
    json_int_t since = 0, until = 0;
    if (json_unpack_ex(body, &problem, JSON_STRICT, "{s?s, s?s, s?s, s?s, s?s, s?I, s?I}", "id",
                       &out->id, "deck", &out->deck, "tree", &out->tree, "player", &out->player,
                       "status", &out->status, "since", &since, "until", &until))
        return FAIL(error, HUNCH_INVALID,
                    "choose lessons by the texts \"id\", \"deck\", \"tree\", \"player\" and "
                    "\"status\", and the seconds \"since\" and \"until\" (%s)",
                    problem.text);
    out->since = since;
    out->until = until;
    return HUNCH_OK;
}

static hunch_status judge(reply *out, const request *asked, lesson_status verdict,
                          hunch_error *error)
{
    json_t *body;
    lesson_filter chosen = {0};
    int64_t changed = 0;
    TRY(request_object(&body, out, asked, error));
    hunch_status status = read_filter(&chosen, body, error);
    if (status == HUNCH_OK)
        status = store_judge_lessons(&changed, asked->host->db, &chosen, verdict, error);
    json_decref(body);
    TRY(status);
    host_stop_lagging(asked->host);
    return reply_json(out, 200, json_pack("{s:I}", "changed", (json_int_t)changed), error);
}

hunch_status lessons_approve(reply *out, const request *asked, hunch_error *error)
{
    return judge(out, asked, LESSON_LIVE, error);
}

hunch_status lessons_withdraw(reply *out, const request *asked, hunch_error *error)
{
    return judge(out, asked, LESSON_WITHDRAWN, error);
}

static const char *const SWITCHES[] = {SETTING_REVIEW, SETTING_LEARNING};

static bool is_fixed(const request *asked, const char *name)
{
    return json_object_get(asked->place->settings->fixed, name);
}

hunch_status settings_show(reply *out, const request *asked, hunch_error *error)
{
    json_t *shown;
    TRY(pack(&shown, error, "{s:b, s:b, s:[s*, s*]}", SETTING_REVIEW,
             site_reviews(asked->place, false), SETTING_LEARNING, site_learns(asked->place),
             "fixed", is_fixed(asked, SETTING_REVIEW) ? SETTING_REVIEW : NULL,
             is_fixed(asked, SETTING_LEARNING) ? SETTING_LEARNING : NULL));
    return reply_json(out, 200, shown, error);
}

static hunch_status flip_switches(const request *asked, json_t *body, hunch_error *error)
{
    json_t *any;
    if (json_unpack(body, "{s?o, s?o, s?o!}", SETTING_REVIEW, &any, SETTING_LEARNING, &any, "fixed",
                    &any))
        return FAIL(error, HUNCH_INVALID, "the settings are \"review\" and \"learning\"");
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        bool is_on = false;
        const json_t *given = json_object_get(body, SWITCHES[i]);
        if (!given || json_is_null(given))
            continue;
        TRY(option_flag(&is_on, body, SWITCHES[i], error));
        if (is_fixed(asked, SWITCHES[i]))
            return FAIL(error, HUNCH_CONFLICT, "\"%s\" is fixed by the server's command line",
                        SWITCHES[i]);
        TRY(store_put_setting(asked->host->db, SWITCHES[i], is_on ? "on" : "off", true, error));
    }
    return HUNCH_OK;
}

hunch_status settings_change(reply *out, const request *asked, hunch_error *error)
{
    json_t *body;
    TRY(request_object(&body, out, asked, error));
    store_begin_unit(asked->host->db);
    const hunch_status status =
        store_end_unit(asked->host->db, flip_switches(asked, body, error), error);
    json_decref(body);
    TRY(status);
    TRY(site_refresh(asked->place, true, error));
    return settings_show(out, asked, error);
}
