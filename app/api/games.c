/* /api/v1/games and /api/v1/invites. An id is the only key to its seat. */
#include "api/request.h"
#include "base/text.h"
#include "core/recent_games.h"
#include "store/friends.h"
#include "store/receipts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A game as one of its players has it in hand. */
typedef struct sitting {
    served game;
    unsigned seat;
    const char *id; /* the seat's */
} sitting;

static hunch_status act_for(const request *asked, const char *player, hunch_error *error)
{
    asked->app->rights = asked->who;
    asked->app->rights.lessons = actor_lesson_rule(&asked->who, player);
    return asked->who.role == ACTOR_PLAYER
               ? HUNCH_OK
               : actor_permit(&asked->who, ACT_SPEAK_FOR, player, error);
}

static hunch_status load(served *out, const request *asked, const char *id, hunch_error *error)
{
    core *app = asked->app;
    *out = recent_take(asked->recent, id);
    snprintf(out->stored.id, sizeof out->stored.id, "%.*s", (int)sizeof out->stored.id - 1, id);
    if (out->epoch != store_epoch(app->db))
        out->stored.revision = 0;
    out->epoch = store_epoch(app->db);
    json_t *pieces = NULL;
    hunch_status status = store_get_game(&pieces, &out->stored, app->db, app->now(), error);
    if (status != HUNCH_OK || pieces) {
        game_free(out->played);
        out->played = NULL;
    }
    if (pieces)
        status = game_restore(&out->played, app, pieces, error);
    json_decref(pieces);
    return status;
}

/* After a failure, as after success, the game is to be released. */
static hunch_status sit_down(sitting *out, const request *asked, const char *id, hunch_error *error)
{
    *out = (sitting){.id = id};
    hunch_status status = load(&out->game, asked, id, error);
    if (status == HUNCH_NOT_FOUND) {
        char own_id[GAME_ID_SIZE];
        TRY(store_find_seat(own_id, asked->app->db, id, error));
        out->seat = 1;
        status = *own_id ? load(&out->game, asked, own_id, error) : status;
    }
    TRY(status);
    return act_for(asked, game_player(out->game.played), error);
}

/* After a failure the game may differ from what is stored, so it is not kept. */
static hunch_status release(const sitting *at, const request *asked, hunch_status status)
{
    if (status == HUNCH_OK)
        recent_keep(asked->recent, &at->game);
    else
        game_free(at->game.played);
    asked->app->rights = (actor){0};
    return status;
}

/* Replies with the view unless `status` is a failure, and releases the game. */
static hunch_status finish(reply *out, unsigned code, const sitting *at, const request *asked,
                           hunch_status status, hunch_error *error)
{
    json_t *view = NULL;
    if (status == HUNCH_OK)
        status = game_view(&view, at->game.played, at->seat, error);
    if (status == HUNCH_OK)
        status = pack_merge(view, error, "{s:s, s:I, s:s}", "id", at->id, "revision",
                            (json_int_t)at->game.stored.revision, "game",
                            game_kind_name(at->game.played));
    if (status == HUNCH_OK)
        status = reply_json(out, code, json_incref(view), error);
    json_decref(view);
    return release(at, asked, status);
}

static hunch_status save(served *one, const request *asked, hunch_error *error)
{
    json_t *piece;
    bool is_whole;
    TRY(game_record(&piece, &is_whole, one->played, error));
    one->stored.is_shared = game_is_shared(one->played);
    const hunch_status status =
        store_put_game(asked->app->db, &one->stored, piece, is_whole, asked->app->now(), error);
    json_decref(piece);
    return status;
}

/* A bot or the owner may say who is playing. Anyone else is `usual`. The caller frees it. */
static hunch_status name_player(char **out, const request *asked, const json_t *body,
                                const char *usual, hunch_error *error)
{
    return option_player(out, asked->who.role == ACTOR_PLAYER ? NULL : body, usual, error);
}

/* A bot's users choose their names, and must not pass lessons off as those of others. */
static hunch_status check_bots_player(const char *player, hunch_error *error)
{
    return text_after(player, "guest-") || strcmp(player, OWNER_PLAYER) == 0
               ? FAIL(error, HUNCH_INVALID,
                      "a bot's \"player\" may not be \"" OWNER_PLAYER "\" or start with \"guest-\"")
               : HUNCH_OK;
}

static hunch_status start(served *out, const request *asked, const char *player,
                          const json_t *options, hunch_error *error)
{
    if (asked->who.role == ACTOR_BOT)
        TRY(check_bots_player(player, error));
    core_token(out->stored.id, asked->app);
    out->epoch = store_epoch(asked->app->db);
    TRY(act_for(asked, player, error));
    TRY(game_start(&out->played, asked->app, player, options, error));
    TRY(save(out, asked, error));
    return game_is_shared(out->played)
               ? store_invite(asked->app->db, out->stored.number, game_invite(out->played), error)
               : HUNCH_OK;
}

hunch_status games_create(reply *out, const request *asked, hunch_error *error)
{
    json_t *options;
    char *player = NULL;
    sitting at = {.id = at.game.stored.id};
    char receipt[RECEIPT_NAME_SIZE], started[GAME_ID_SIZE];
    TRY(request_name_receipt(receipt, asked, error));
    TRY(store_find_receipt(started, asked->app->db, receipt, error));
    if (*started)
        return finish(out, 201, &at, asked, sit_down(&at, asked, started, error), error);
    TRY(request_object(&options, out, asked, error));
    hunch_status status = name_player(&player, asked, options, asked->who.name, error);
    store_begin_unit(asked->app->db);
    if (status == HUNCH_OK)
        status = start(&at.game, asked, player, options, error);
    if (status == HUNCH_OK)
        status = store_keep_receipt(asked->app->db, receipt, at.id, asked->app->now(), error);
    status = store_end_unit(asked->app->db, status, error);
    json_decref(options);
    free(player);
    /* The same request, sent again, may have been answered on another thread meanwhile. */
    if (status == HUNCH_STORAGE &&
        store_find_receipt(started, asked->app->db, receipt, NULL) == HUNCH_OK && *started) {
        release(&at, asked, status);
        status = sit_down(&at, asked, started, error);
    }
    TRY(finish(out, 201, &at, asked, status, error));
    reply_add_header(out, "Location", "/api/v1/games/%s", at.id);
    return HUNCH_OK;
}

hunch_status games_show(reply *out, const request *asked, hunch_error *error)
{
    sitting at;
    int64_t after = 0;
    TRY(request_number(&after, asked, "after", error));
    const hunch_status status = sit_down(&at, asked, asked->name, error);
    if (status != HUNCH_OK || at.game.stored.revision != after)
        return finish(out, 200, &at, asked, status, error);
    if (asked->may_wait)
        out->awaited = (waiter){.game = at.game.stored.number, .revision = after};
    out->status = 204;
    return release(&at, asked, HUNCH_OK);
}

/* What the move taught or scored is saved with it, or not at all. */
static hunch_status try_move(bool *was_overtaken, sitting *at, const request *asked,
                             const json_t *move, hunch_error *error)
{
    const int64_t revision = at->game.stored.revision;
    int64_t answered = revision;
    TRY(option_number(&answered, move, "revision", 0, INT64_MAX, error));
    if (answered != revision)
        return FAIL(error, HUNCH_CONFLICT,
                    "the move answers revision %" PRId64 ", but the game is at %" PRId64
                    "; get the game again",
                    answered, revision);
    store_begin_unit(asked->app->db);
    hunch_status status = game_move(at->game.played, at->seat, move, error);
    if (status == HUNCH_OK) {
        status = save(&at->game, asked, error);
        *was_overtaken = status == HUNCH_CONFLICT;
    }
    return store_end_unit(asked->app->db, status, error);
}

/* A friend on another server may move at the same moment. The later move is then judged afresh. */
static hunch_status make_move(reply *out, sitting *at, const request *asked, const json_t *move,
                              hunch_error *error)
{
    enum { MOST_TRIES = 20 };
    for (int tries = 1;; tries++) {
        bool was_overtaken = false;
        const hunch_status status = try_move(&was_overtaken, at, asked, move, error);
        out->has_moved = status == HUNCH_OK;
        out->moved_game = out->has_moved ? at->game.stored.number : 0;
        if (!was_overtaken || tries == MOST_TRIES)
            return status;
        release(at, asked, status);
        TRY(sit_down(at, asked, at->id, error));
    }
}

hunch_status games_move(reply *out, const request *asked, hunch_error *error)
{
    sitting at;
    json_t *move = NULL;
    hunch_status status = sit_down(&at, asked, asked->name, error);
    if (status == HUNCH_OK)
        status = request_object(&move, out, asked, error);
    if (status == HUNCH_OK && !out->has_moved)
        status = make_move(out, &at, asked, move, error);
    json_decref(move);
    return finish(out, 200, &at, asked, status, error);
}

static hunch_status take_seat(char id[GAME_ID_SIZE], reply *out, const request *asked,
                              hunch_error *error)
{
    json_t *body = NULL;
    char *player = NULL;
    if (asked->body.size > 0)
        TRY(request_object(&body, out, asked, error));
    hunch_status status = name_player(&player, asked, body, asked->who.browser, error);
    core_token(id, asked->app);
    if (status == HUNCH_OK && text_after(player, "guest-") &&
        strcmp(player, asked->who.browser) != 0)
        status = FAIL(error, HUNCH_INVALID, "names that start with \"guest-\" are browsers'");
    if (status == HUNCH_OK)
        status = store_take_seat(id, asked->app->db, asked->name, player, error);
    json_decref(body);
    free(player);
    return status;
}

hunch_status games_join(reply *out, const request *asked, hunch_error *error)
{
    char id[GAME_ID_SIZE];
    sitting at;
    TRY(take_seat(id, out, asked, error));
    json_t *move = json_pack("{s:s}", "move", "join");
    hunch_status status = sit_down(&at, asked, id, error);
    /* Joining is a game's first move. */
    if (status == HUNCH_OK && at.game.stored.revision == 1)
        status = move ? make_move(out, &at, asked, move, error) : FAIL_MEMORY(error);
    json_decref(move);
    return finish(out, 200, &at, asked, status, error);
}

/* Takes the question. */
static hunch_status consult(reply *out, const request *asked, json_t *question, hunch_error *error)
{
    sitting at;
    json_t *answer = NULL;
    if (!question)
        return FAIL(error, HUNCH_INVALID, "give ?typed= some UTF-8 text");
    hunch_status status = sit_down(&at, asked, asked->name, error);
    if (status == HUNCH_OK)
        status = game_consult(&answer, at.game.played, question, error);
    json_decref(question);
    TRY(release(&at, asked, status));
    return reply_json(out, 200, answer, error);
}

hunch_status games_candidates(reply *out, const request *asked, hunch_error *error)
{
    return consult(out, asked, json_pack("{s:b}", "candidates", true), error);
}

hunch_status games_cast(reply *out, const request *asked, hunch_error *error)
{
    return consult(out, asked, json_pack("{s:b}", "cast", true), error);
}

hunch_status games_names(reply *out, const request *asked, hunch_error *error)
{
    return consult(out, asked, json_pack("{s:s}", "name", request_query(asked, "typed")), error);
}
