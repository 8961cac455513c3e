/* /api/v1/games. The database has every game. Those of the latest requests are also kept here,
 * since the next move usually follows soon, and are used while their revision is the stored one. */
#include "http/games.h"

#include "base/map.h"
#include "http/request.h"
#include "store/games.h"

#include <inttypes.h>
#include <stdio.h>

enum { SEAT = 0, RECENT_REQUESTS = 1024, LARGEST_RECENT = 12 << 10 };

typedef struct served {
    stored_game stored;
    game *played;
} served;

static struct {
    served ring[RECENT_REQUESTS];
    size_t next;
    map places; /* in the ring, by id */
} recent;

static served take_recent(size_t place)
{
    const served taken = recent.ring[place];
    recent.ring[place] = (served){0};
    map_remove(&recent.places, taken.stored.id);
    return taken;
}

void games_forget(void)
{
    for (size_t place = 0; place < RECENT_REQUESTS; place++)
        game_free(take_recent(place).played);
}

/* Takes the game. After a failure it may differ from what is stored, so it is not kept. */
static void release(const served *one, hunch_status status)
{
    game_free(take_recent(recent.next).played);
    if (status != HUNCH_OK || one->stored.size > LARGEST_RECENT ||
        !map_set(&recent.places, one->stored.id, recent.next)) {
        game_free(one->played);
        return;
    }
    game_set_aside(one->played);
    recent.ring[recent.next] = *one;
    recent.next = (recent.next + 1) % RECENT_REQUESTS;
}

static hunch_status load(served *out, const request *asked, hunch_error *error)
{
    const size_t place = map_get(&recent.places, asked->name);
    *out = place == HUNCH_NONE ? (served){0} : take_recent(place);
    snprintf(out->stored.id, sizeof out->stored.id, "%.*s", (int)sizeof out->stored.id - 1,
             asked->name);
    json_t *pieces = NULL;
    hunch_status status =
        store_get_game(&pieces, &out->stored, asked->host->db, asked->host->now(), error);
    if (status != HUNCH_OK || pieces) {
        game_free(out->played);
        out->played = NULL;
    }
    if (pieces)
        status = game_restore(&out->played, asked->host, pieces, error);
    json_decref(pieces);
    return status;
}

static hunch_status save(served *one, const game_host *host, hunch_error *error)
{
    json_t *piece;
    bool is_whole;
    TRY(game_record(&piece, &is_whole, one->played, error));
    hunch_status status =
        store_put_game(host->db, &one->stored, piece, is_whole, host->now(), error);
    json_decref(piece);
    return status;
}

/* Replies with the view unless `status` is a failure, and releases the game. */
static hunch_status finish(reply *out, unsigned code, const served *one, hunch_status status,
                           hunch_error *error)
{
    json_t *view = NULL;
    if (status == HUNCH_OK)
        status = game_view(&view, one->played, SEAT, error);
    if (status == HUNCH_OK)
        status = pack_merge(view, error, "{s:s, s:I, s:s}", "id", one->stored.id, "revision",
                            (json_int_t)one->stored.revision, "game", game_kind_name(one->played));
    if (status == HUNCH_OK)
        status = reply_json(out, code, json_incref(view), error);
    json_decref(view);
    release(one, status);
    return status;
}

hunch_status games_create(reply *out, const request *asked, hunch_error *error)
{
    json_t *options;
    TRY(request_object(&options, out, asked, error));
    served one = {0};
    host_token(one.stored.id, asked->host);
    hunch_status status = game_start(&one.played, asked->host, options, error);
    json_decref(options);
    if (status == HUNCH_OK)
        status = save(&one, asked->host, error);
    TRY(finish(out, 201, &one, status, error));
    out->header = "Location";
    buffer_format(&out->header_value, "/api/v1/games/%s", one.stored.id);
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
    int64_t answered = one->stored.revision;
    TRY(option_number(&answered, move, "revision", 0, INT64_MAX, error));
    if (answered != one->stored.revision)
        return FAIL(error, HUNCH_CONFLICT,
                    "the move answers revision %" PRId64 ", but the game is at %" PRId64
                    "; get the game again",
                    answered, one->stored.revision);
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
    release(&one, status);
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
