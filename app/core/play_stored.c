#include "core/play_stored.h"

#include "core/open_game.h"
#include "core/play.h"
#include "core/players.h"
#include "core/receipts.h"
#include "core/second_place.h"
#include "core/speaking.h"

#include <stdlib.h>

static hunch_status start(open_game *at, const char *player, const json_t *options,
                          const char *receipt, hunch_error *error)
{
    core *app = at->app;
    loaded_game *made = &at->game;
    core_token(made->stored.id, app);
    made->epoch = store_epoch(app->db);
    TRY(open_game_speak_for(at->who, player, error));
    TRY(play_start(&made->played, app, at->who, player, options, error));
    TRY(open_game_save(at, error));
    if (game_is_shared(made->played))
        TRY(second_place_offer(app->db, made->stored.number, game_invite(made->played), error));
    return receipt_keep(app->db, receipt, at->id, app->now(), error);
}

hunch_status play_recall(play_report *out, core *app, const actor *who, const char *receipt,
                         hunch_error *error)
{
    char started[GAME_ID_SIZE];
    TRY(actor_require(who, ACTOR_PLAYER, error));
    TRY(receipt_find(started, app->db, receipt, error));
    return *started ? play_show(out, app, who, started, 0, error) : HUNCH_OK;
}

hunch_status play_create(play_report *out, core *app, const actor *who, const json_t *options,
                         const char *receipt, hunch_error *error)
{
    char *player, started[GAME_ID_SIZE];
    open_game at = {.app = app, .who = who, .id = at.game.stored.id};
    TRY(speaking_follow_game(field_text(options, "language"), error));
    TRY(player_name_starter(&player, who, options, error));
    store_begin_unit(app->db);
    hunch_status status = start(&at, player, options, receipt, error);
    status = store_end_unit(app->db, status, error);
    free(player);
    /* The same request, sent again, may have been answered on another thread meanwhile. */
    if (status == HUNCH_STORAGE && receipt_find(started, app->db, receipt, NULL) == HUNCH_OK &&
        *started) {
        open_game_release(&at, status);
        return play_show(out, app, who, started, 0, error);
    }
    return open_game_finish(out, &at, status, error);
}

hunch_status play_show(play_report *out, core *app, const actor *who, const char *id, int64_t seen,
                       hunch_error *error)
{
    open_game at;
    const hunch_status status = open_game_take(&at, app, who, id, error);
    out->number = at.game.stored.number;
    return status == HUNCH_OK && at.game.stored.revision == seen
               ? open_game_release(&at, status)
               : open_game_finish(out, &at, status, error);
}

hunch_status play_find(core *app, const actor *who, const char *id, hunch_error *error)
{
    open_game at;
    return open_game_release(&at, open_game_take(&at, app, who, id, error));
}

/* What the move taught or scored is saved with it, or not at all. */
static hunch_status try_move(bool *was_overtaken, open_game *at, const json_t *move,
                             hunch_error *error)
{
    TRY(open_game_check_revision(at, move, error));
    store_begin_unit(at->app->db);
    hunch_status status = play_move(at->app, at->who, at->game.played, at->place, move, error);
    if (status == HUNCH_OK) {
        status = open_game_save(at, error);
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
        open_game_release(at, status);
        TRY(open_game_take(at, at->app, at->who, at->id, error));
    }
}

hunch_status play_submit(play_report *out, core *app, const actor *who, const char *id,
                         const json_t *move, hunch_error *error)
{
    open_game at;
    hunch_status status = open_game_take(&at, app, who, id, error);
    if (status == HUNCH_OK)
        status = make_move(out, &at, move, error);
    return open_game_finish(out, &at, status, error);
}

hunch_status play_join(play_report *out, core *app, const actor *who, const char *id,
                       hunch_error *error)
{
    open_game at;
    json_t *move = json_pack("{s:s}", "move", "join");
    hunch_status status = open_game_take(&at, app, who, id, error);
    if (status == HUNCH_OK && at.game.stored.revision == 1)
        status = move ? make_move(out, &at, move, error) : FAIL_MEMORY(error);
    json_decref(move);
    return open_game_finish(out, &at, status, error);
}

hunch_status play_look_up(buffer *out, core *app, const actor *who, const char *id,
                          const json_t *request, hunch_error *error)
{
    open_game at;
    hunch_status status = open_game_take(&at, app, who, id, error);
    if (status == HUNCH_OK)
        status = play_consult(out, app, who, at.game.played, request, error);
    return open_game_release(&at, status);
}

hunch_status play_revision(int64_t *out, core *app, const actor *who, int64_t number,
                           hunch_error *error)
{
    TRY(actor_require(who, ACTOR_PLAYER, error));
    return open_game_read_revision(out, app->db, number, error);
}

hunch_status play_expire(core *app, const actor *who, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    store_begin(app->db, STORE_WRITE);
    game_rows_expire(app->db, open_game_oldest_alive(app));
    return store_end(app->db, HUNCH_OK, error);
}
