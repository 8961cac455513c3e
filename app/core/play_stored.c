#include "core/play_stored.h"

#include "core/play.h"
#include "core/players.h"
#include "core/recent_games.h"
#include "store/friends.h"
#include "store/receipts.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* A game as one of its players has it in hand. */
typedef struct open_game {
    core *app;
    const actor *who;
    loaded_game game;
    unsigned place;
    const char *id; /* the place's */
} open_game;

static hunch_status speak_for(const actor *who, const char *player, hunch_error *error)
{
    return who->role == ACTOR_PLAYER ? HUNCH_OK : actor_permit(who, ACT_SPEAK_FOR, player, error);
}

static hunch_status load(loaded_game *out, core *app, const char *id, hunch_error *error)
{
    *out = recent_take(app->recent, id);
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
        status = game_restore(&out->played, pieces, error);
    json_decref(pieces);
    return status;
}

/* After a failure, as after success, the game is to be released. */
static hunch_status take(open_game *out, core *app, const actor *who, const char *id,
                         hunch_error *error)
{
    *out = (open_game){.app = app, .who = who, .id = id};
    TRY(actor_require(who, ACTOR_PLAYER, error));
    hunch_status status = load(&out->game, app, id, error);
    if (status == HUNCH_NOT_FOUND) {
        char own_id[GAME_ID_SIZE];
        TRY(store_find_place(own_id, app->db, id, error));
        out->place = 1;
        status = *own_id ? load(&out->game, app, own_id, error) : status;
    }
    TRY(status);
    return speak_for(who, game_player(out->game.played), error);
}

/* After a failure the game may differ from what is stored, so it is not kept. */
static hunch_status release(const open_game *at, hunch_status status)
{
    core *app = at->app;
    if (app->keeps_recent_games && !app->recent)
        app->recent = recent_new();
    if (status == HUNCH_OK)
        recent_keep(app->recent, &at->game);
    else
        game_free(at->game.played);
    return status;
}

/* Makes the view unless `status` is a failure, and releases the game. */
static hunch_status finish(play_report *out, const open_game *at, hunch_status status,
                           hunch_error *error)
{
    json_t *view = NULL;
    if (status == HUNCH_OK)
        status = play_view(&view, at->app, at->who, at->game.played, at->place, error);
    if (status == HUNCH_OK) {
        snprintf(out->id, sizeof out->id, "%s", at->id);
        status = pack_merge(view, error, "{s:s, s:I, s:s}", "id", at->id, "revision",
                            (json_int_t)at->game.stored.revision, "game",
                            game_kind_name(at->game.played));
    }
    return release(at, hand_over(&out->view, view, status));
}

static hunch_status save(open_game *at, hunch_error *error)
{
    loaded_game *one = &at->game;
    json_t *piece;
    bool is_whole;
    TRY(game_record(&piece, &is_whole, one->played, error));
    one->stored.is_shared = game_is_shared(one->played);
    const hunch_status status =
        store_put_game(at->app->db, &one->stored, piece, is_whole, at->app->now(), error);
    json_decref(piece);
    return status;
}

static hunch_status start(open_game *at, const char *player, const json_t *options,
                          const char *receipt, hunch_error *error)
{
    core *app = at->app;
    loaded_game *made = &at->game;
    core_token(made->stored.id, app);
    made->epoch = store_epoch(app->db);
    TRY(speak_for(at->who, player, error));
    TRY(play_start(&made->played, app, at->who, player, options, error));
    TRY(save(at, error));
    if (game_is_shared(made->played))
        TRY(store_invite(app->db, made->stored.number, game_invite(made->played), error));
    return store_keep_receipt(app->db, receipt, at->id, app->now(), error);
}

hunch_status play_recall(play_report *out, core *app, const actor *who, const char *receipt,
                         hunch_error *error)
{
    char started[GAME_ID_SIZE];
    TRY(actor_require(who, ACTOR_PLAYER, error));
    TRY(store_find_receipt(started, app->db, receipt, error));
    return *started ? play_show(out, app, who, started, 0, error) : HUNCH_OK;
}

hunch_status play_create(play_report *out, core *app, const actor *who, const json_t *options,
                         const char *receipt, hunch_error *error)
{
    char *player, started[GAME_ID_SIZE];
    open_game at = {.app = app, .who = who, .id = at.game.stored.id};
    TRY(player_name_starter(&player, who, options, error));
    store_begin_unit(app->db);
    hunch_status status = start(&at, player, options, receipt, error);
    status = store_end_unit(app->db, status, error);
    free(player);
    /* The same request, sent again, may have been answered on another thread meanwhile. */
    if (status == HUNCH_STORAGE &&
        store_find_receipt(started, app->db, receipt, NULL) == HUNCH_OK && *started) {
        release(&at, status);
        return play_show(out, app, who, started, 0, error);
    }
    return finish(out, &at, status, error);
}

hunch_status play_show(play_report *out, core *app, const actor *who, const char *id, int64_t seen,
                       hunch_error *error)
{
    open_game at;
    const hunch_status status = take(&at, app, who, id, error);
    out->number = at.game.stored.number;
    return status == HUNCH_OK && at.game.stored.revision == seen ? release(&at, status)
                                                                 : finish(out, &at, status, error);
}

hunch_status play_find(core *app, const actor *who, const char *id, hunch_error *error)
{
    open_game at;
    return release(&at, take(&at, app, who, id, error));
}

/* What the move taught or scored is saved with it, or not at all. */
static hunch_status try_move(bool *was_overtaken, open_game *at, const json_t *move,
                             hunch_error *error)
{
    const int64_t revision = at->game.stored.revision;
    int64_t answered = revision;
    TRY(option_number(&answered, move, "revision", 0, INT64_MAX, error));
    if (answered != revision)
        return FAIL(error, HUNCH_CONFLICT,
                    "the move answers revision %" PRId64 ", but the game is at %" PRId64
                    "; get the game again",
                    answered, revision);
    store_begin_unit(at->app->db);
    hunch_status status = play_move(at->app, at->who, at->game.played, at->place, move, error);
    if (status == HUNCH_OK) {
        status = save(at, error);
        *was_overtaken = status == HUNCH_CONFLICT;
    }
    return store_end_unit(at->app->db, status, error);
}

/* A friend on another server may move at the same moment. The later move is then judged afresh. */
static hunch_status make_move(play_report *out, open_game *at, const json_t *move,
                              hunch_error *error)
{
    enum { MOST_TRIES = 20 };
    for (int tries = 1;; tries++) {
        bool was_overtaken = false;
        const hunch_status status = try_move(&was_overtaken, at, move, error);
        out->has_moved = status == HUNCH_OK;
        out->number = at->game.stored.number;
        if (!was_overtaken || tries == MOST_TRIES)
            return status;
        release(at, status);
        TRY(take(at, at->app, at->who, at->id, error));
    }
}

hunch_status play_submit(play_report *out, core *app, const actor *who, const char *id,
                         const json_t *move, hunch_error *error)
{
    open_game at;
    hunch_status status = take(&at, app, who, id, error);
    if (status == HUNCH_OK)
        status = make_move(out, &at, move, error);
    return finish(out, &at, status, error);
}

hunch_status play_join(play_report *out, core *app, const actor *who, const char *id,
                       hunch_error *error)
{
    open_game at;
    json_t *move = json_pack("{s:s}", "move", "join");
    hunch_status status = take(&at, app, who, id, error);
    if (status == HUNCH_OK && at.game.stored.revision == 1)
        status = move ? make_move(out, &at, move, error) : FAIL_MEMORY(error);
    json_decref(move);
    return finish(out, &at, status, error);
}

hunch_status play_look_up(json_t **out, core *app, const actor *who, const char *id,
                          const json_t *request, hunch_error *error)
{
    open_game at;
    hunch_status status = take(&at, app, who, id, error);
    if (status == HUNCH_OK)
        status = play_consult(out, app, who, at.game.played, request, error);
    return release(&at, status);
}

hunch_status play_revision(int64_t *out, core *app, const actor *who, int64_t number,
                           hunch_error *error)
{
    TRY(actor_require(who, ACTOR_PLAYER, error));
    return store_game_revision(out, app->db, number, error);
}

hunch_status play_expire(core *app, const actor *who, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    return store_expire_games(app->db, app->now(), error);
}
