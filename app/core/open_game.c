#include "core/open_game.h"

#include "core/play.h"
#include "core/second_place.h"

#include <inttypes.h>
#include <stdio.h>

hunch_status open_game_speak_for(const actor *who, const char *player, hunch_error *error)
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

hunch_status open_game_take(open_game *out, core *app, const actor *who, const char *id,
                            hunch_error *error)
{
    *out = (open_game){.app = app, .who = who, .id = id};
    TRY(actor_require(who, ACTOR_PLAYER, error));
    hunch_status status = load(&out->game, app, id, error);
    if (status == HUNCH_NOT_FOUND) {
        char own_id[GAME_ID_SIZE];
        TRY(second_place_find(own_id, app->db, id, error));
        out->place = 1;
        status = *own_id ? load(&out->game, app, own_id, error) : status;
    }
    TRY(status);
    return open_game_speak_for(who, game_player(out->game.played), error);
}

bool open_game_take_recent(open_game *out, core *app, const actor *who, const char *id)
{
    *out = (open_game){.app = app, .who = who, .id = id, .game = recent_take(app->recent, id)};
    if (out->game.played && out->game.epoch == store_epoch(app->db) &&
        !store_has_game_expired(&out->game.stored, app->now()))
        return true;
    game_free(out->game.played);
    return false;
}

hunch_status open_game_check_revision(const open_game *at, const json_t *move, hunch_error *error)
{
    const int64_t revision = at->game.stored.revision;
    int64_t answered = revision;
    TRY(option_number(&answered, move, "revision", 0, INT64_MAX, error));
    if (answered != revision)
        return FAIL(error, HUNCH_CONFLICT,
                    "the move answers revision %" PRId64 ", but the game is at %" PRId64
                    "; get the game again",
                    answered, revision);
    return HUNCH_OK;
}

/* After a failure the game may differ from what is stored, so it is not kept. */
hunch_status open_game_release(const open_game *at, hunch_status status)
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

hunch_status open_game_finish(play_report *out, const open_game *at, hunch_status status,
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
    return open_game_release(at, hand_over(&out->view, view, status));
}

hunch_status open_game_save(open_game *at, hunch_error *error)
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
