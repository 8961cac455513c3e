#include "core/open_game.h"

#include "base/json_read.h"
#include "core/play.h"
#include "core/second_place.h"
#include "core/speaking.h"

#include <stdio.h>
#include <string.h>

hunch_status open_game_speak_for(const actor *who, const char *player, hunch_error *error)
{
    return who->role == ACTOR_PLAYER ? HUNCH_OK : actor_permit(who, ACT_SPEAK_FOR, player, error);
}

/* A game that nobody has moved in for this long is gone. */
enum { LIFETIME_DAYS = 7 };

int64_t open_game_oldest_alive(const core *app)
{
    return app->now() - (int64_t)LIFETIME_DAYS * 24 * 60 * 60;
}

hunch_status open_game_read_pieces(json_t **out, stored_game *known, store *db, hunch_error *error)
{
    TRY(pack(out, error, "[]"));
    known->size = 0;
    for (int64_t piece = known->last_piece; piece >= known->first_piece;) {
        const char *text = game_row_piece(&piece, db, piece);
        json_t *parsed;
        if (json_read(&parsed, text, strlen(text), NULL) != HUNCH_OK ||
            json_array_insert_new(*out, 0, parsed))
            return store_damaged(db, "a game cannot be read");
        known->size += strlen(text);
    }
    return HUNCH_OK;
}

/* Reads no pieces if `known` is at the stored revision already. */
static hunch_status read_game(json_t **pieces, stored_game *known, core *app, hunch_error *error)
{
    const int64_t revision = known->revision;
    if (!game_row_find(known, app->db) || known->moved_at < open_game_oldest_alive(app))
        return FAIL(error, HUNCH_NOT_FOUND,
                    "there is no such game; one expires %d days after its last move, so "
                    "start a new one",
                    LIFETIME_DAYS);
    return known->revision == revision ? HUNCH_OK
                                       : open_game_read_pieces(pieces, known, app->db, error);
}

static hunch_status load(loaded_game *out, core *app, const char *id, hunch_error *error)
{
    *out = recent_take(app->recent, id);
    snprintf(out->stored.id, sizeof out->stored.id, "%.*s", (int)sizeof out->stored.id - 1, id);
    if (out->epoch != store_epoch(app->db))
        out->stored.revision = 0;
    out->epoch = store_epoch(app->db);
    json_t *pieces = NULL;
    store_begin(app->db, STORE_READ);
    hunch_status status = store_end(app->db, read_game(&pieces, &out->stored, app, error), error);
    if (status != HUNCH_OK || pieces) {
        game_free(out->played);
        out->played = NULL;
    }
    if (status == HUNCH_OK && pieces)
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
    TRY(speaking_follow_game(game_language(out->game.played), error));
    return open_game_speak_for(who, game_player(out->game.played), error);
}

bool open_game_take_recent(open_game *out, core *app, const actor *who, const char *id)
{
    *out = (open_game){.app = app, .who = who, .id = id, .game = recent_take(app->recent, id)};
    if (out->game.played && out->game.epoch == store_epoch(app->db) &&
        out->game.stored.moved_at >= open_game_oldest_alive(app))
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
                    "the move answers revision %lld, but the game is at %lld; get the game again",
                    (long long)answered, (long long)revision);
    return HUNCH_OK;
}

/* After a failure the game may differ from what is stored, so it is not kept. */
hunch_status open_game_release(open_game *at, hunch_status status)
{
    buffer_free(&at->piece);
    buffer_free(&at->view);
    core *app = at->app;
    if (app->keeps_recent_games && !app->recent)
        app->recent = recent_new();
    if (status == HUNCH_OK)
        recent_keep(app->recent, &at->game);
    else
        game_free(at->game.played);
    at->game.played = NULL;
    return status;
}

static void begin_view(buffer *view)
{
    /* Most views fit, and so are not moved as they grow. */
    enum { USUAL_VIEW_BYTES = 2000 };
    buffer_reserve(view, USUAL_VIEW_BYTES);
    json_open_object(view, NULL);
}

hunch_status open_game_write_ahead(open_game *at)
{
    TRY(game_record(&at->piece, &at->is_piece_whole, at->game.played, NULL));
    begin_view(&at->view);
    return game_view(&at->view, at->game.played, at->place, NULL);
}

static hunch_status complete_view(open_game *at, hunch_error *error)
{
    if (at->view.size == 0) {
        begin_view(&at->view);
        TRY(play_view(&at->view, at->app, at->who, at->game.played, at->place, error));
    }
    json_put_text(&at->view, "id", at->id);
    json_put_number(&at->view, "revision", at->game.stored.revision);
    json_put_text(&at->view, "game", game_kind_name(at->game.played));
    json_close_object(&at->view);
    return at->view.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status open_game_finish(play_report *out, open_game *at, hunch_status status,
                              hunch_error *error)
{
    if (status == HUNCH_OK)
        status = complete_view(at, error);
    if (status == HUNCH_OK) {
        snprintf(out->id, sizeof out->id, "%s", at->id);
        out->view = at->view;
        at->view = (buffer){0};
    }
    return open_game_release(at, status);
}

hunch_status open_game_save(open_game *at, hunch_error *error)
{
    loaded_game *one = &at->game;
    store *db = at->app->db;
    if (at->piece.size == 0)
        TRY(game_record(&at->piece, &at->is_piece_whole, one->played, error));
    one->stored.is_shared = game_is_shared(one->played);
    stored_game next = one->stored;
    hunch_status status = HUNCH_OK;
    /* A piece that its game does not lead to is never read. */
    store_begin(db, next.revision == 0 ? STORE_WRITE_OWN : STORE_APPEND);
    if (!game_row_add_piece(db, &next, at->piece.bytes, at->is_piece_whole, at->app->now()))
        status = FAIL(error, HUNCH_CONFLICT, "another move came first; get the game again");
    buffer_free(&at->piece);
    TRY(store_end(db, status, error));
    one->stored = next;
    return HUNCH_OK;
}

hunch_status open_game_read_revision(int64_t *out, store *db, int64_t number, hunch_error *error)
{
    store_begin(db, STORE_READ);
    *out = game_row_revision(db, number);
    return store_end(db, HUNCH_OK, error);
}
