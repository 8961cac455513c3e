/* /api/v1/games. Each request replays its game from the database, so any thread can take it. */
#include "store/games.h"
#include "http/request.h"

#include <inttypes.h>

enum { SEAT = 0 };

typedef struct served {
    const char *id;
    game *played;
    int64_t revision;
} served;

static hunch_status load(served *out, const request *asked, hunch_error *error)
{
    json_t *record;
    *out = (served){.id = asked->name};
    TRY(store_get_game(&record, &out->revision, asked->host->db, asked->host->recent, out->id,
                       asked->host->now(), error));
    hunch_status status = game_restore(&out->played, asked->host, record, error);
    json_decref(record);
    return status;
}

static hunch_status save(served *one, const game_host *host, hunch_error *error)
{
    json_t *record;
    TRY(game_record(&record, one->played, error));
    hunch_status status = store_put_game(host->db, host->recent, one->id, ++one->revision, record,
                                         host->now(), error);
    json_decref(record);
    return status;
}

/* Replies with the view unless `status` is a failure, and frees the game. */
static hunch_status finish(reply *out, unsigned code, const served *one, hunch_status status,
                           hunch_error *error)
{
    json_t *view = NULL;
    if (status == HUNCH_OK)
        status = game_view(&view, one->played, SEAT, error);
    if (status == HUNCH_OK)
        status = pack_merge(view, error, "{s:s, s:I, s:s}", "id", one->id, "revision",
                            (json_int_t)one->revision, "game", game_kind_name(one->played));
    if (status == HUNCH_OK)
        status = reply_json(out, code, json_incref(view), error);
    json_decref(view);
    game_free(one->played);
    return status;
}

hunch_status games_create(reply *out, const request *asked, hunch_error *error)
{
    json_t *options;
    TRY(request_object(&options, out, asked, error));
    char id[HOST_TOKEN_SIZE];
    host_token(id, asked->host);
    served one = {.id = id};
    hunch_status status = game_start(&one.played, asked->host, options, error);
    json_decref(options);
    if (status == HUNCH_OK)
        status = save(&one, asked->host, error);
    TRY(finish(out, 201, &one, status, error));
    out->header = "Location";
    buffer_format(&out->header_value, "/api/v1/games/%s", id);
    return HUNCH_OK;
}

hunch_status games_show(reply *out, const request *asked, hunch_error *error)
{
    served one;
    TRY(load(&one, asked, error));
    return finish(out, 200, &one, HUNCH_OK, error);
}

static hunch_status make_move(served *one, const game_host *host, const json_t *move,
                              hunch_error *error)
{
    int64_t answered = one->revision;
    TRY(option_number(&answered, move, "revision", 0, INT64_MAX, error));
    if (answered != one->revision)
        return FAIL(error, HUNCH_CONFLICT,
                    "the move answers revision %" PRId64 ", but the game is at %" PRId64
                    "; get the game again",
                    answered, one->revision);
    TRY(game_move(one->played, SEAT, move, error));
    return save(one, host, error);
}

hunch_status games_move(reply *out, const request *asked, hunch_error *error)
{
    served one;
    json_t *move = NULL;
    TRY(load(&one, asked, error));
    hunch_status status = request_object(&move, out, asked, error);
    if (status == HUNCH_OK)
        status = make_move(&one, asked->host, move, error);
    json_decref(move);
    return finish(out, 200, &one, status, error);
}

/* Takes the question. */
static hunch_status consult(reply *out, const request *asked, json_t *question, hunch_error *error)
{
    served one = {0};
    json_t *answer = NULL;
    hunch_status status = question ? load(&one, asked, error)
                                   : FAIL(error, HUNCH_INVALID, "give ?typed= some UTF-8 text");
    if (status == HUNCH_OK)
        status = game_consult(&answer, one.played, SEAT, question, error);
    json_decref(question);
    game_free(one.played);
    return status == HUNCH_OK ? reply_json(out, 200, answer, error) : status;
}

hunch_status games_candidates(reply *out, const request *asked, hunch_error *error)
{
    return consult(out, asked, json_pack("{s:b}", "candidates", true), error);
}

hunch_status games_names(reply *out, const request *asked, hunch_error *error)
{
    return consult(out, asked, json_pack("{s:s}", "name", asked->query(asked, "typed")), error);
}
