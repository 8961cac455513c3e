#include "core/thought.h"

#include "core/open_game.h"
#include "core/play.h"
#include "core/play_inputs.h"
#include "core/speaking.h"

#include <stdlib.h>

struct thought {
    open_game at;
    play_lender lender;
    snapshot *held;
    json_t *request;
    bool is_move;
    bool has_succeeded;
    const game_result *result; /* of a move that is still to be kept or taken back */
    buffer found;              /* by a look-up */
};

/* Takes the game. */
static thought *begin(open_game *at, json_t *request, bool is_move)
{
    const char *deck = game_guessers_deck(at->game.played);
    snapshot *current;
    thought *begun = NULL;
    if (deck && core_snapshot(&current, at->app, deck, NULL) == HUNCH_OK)
        begun = malloc(sizeof *begun);
    if (!begun) {
        open_game_release(at, HUNCH_OK);
        return NULL;
    }
    *begun = (thought){.at = *at,
                       .lender = {at->app, at->who, current},
                       .held = snapshot_keep(current),
                       .request = json_incref(request),
                       .is_move = is_move};
    play_lend(at->game.played, &begun->lender);
    return begun;
}

/* A new game's options are checked against the store, so that part is done here. */
static thought *set_up_next(thought *begun)
{
    open_game *at = &begun->at;
    play_lender lender = {at->app, at->who};
    play_lend(at->game.played, &lender);
    if (actor_permit(at->who, ACT_NEW_GAME, NULL, NULL) != HUNCH_OK ||
        game_set_up_next(at->game.played, NULL) != HUNCH_OK) {
        thought_free(begun);
        return NULL;
    }
    play_lend(at->game.played, &begun->lender);
    return begun;
}

/* Saving the move shows whether the game in memory was the stored one, so nothing is read first. */
thought *thought_begin_move(core *app, const actor *who, const char *id, json_t *move)
{
    open_game at;
    if (actor_require(who, ACTOR_PLAYER, NULL) != HUNCH_OK ||
        !open_game_take_recent(&at, app, who, id))
        return NULL;
    if (open_game_check_revision(&at, move, NULL) != HUNCH_OK ||
        open_game_speak_for(who, game_player(at.game.played), NULL) != HUNCH_OK) {
        open_game_release(&at, HUNCH_OK);
        return NULL;
    }
    thought *begun = begin(&at, move, true);
    return begun && field_is(move, "move", "new") ? set_up_next(begun) : begun;
}

thought *thought_begin_look_up(core *app, const actor *who, const char *id, json_t *request)
{
    open_game at;
    const hunch_status status = open_game_take(&at, app, who, id, NULL);
    if (status == HUNCH_OK)
        return begin(&at, request, false);
    open_game_release(&at, status);
    return NULL;
}

/* Most moves teach nothing, and leave the core only their piece of the record to save. */
static hunch_status think_move(thought *pending)
{
    open_game *at = &pending->at;
    const game_result *result;
    if (field_is(pending->request, "move", "new")) {
        TRY(game_settle(at->game.played, NULL));
        return open_game_write_ahead(at);
    }
    TRY(game_move(&result, at->game.played, at->place, pending->request, NULL));
    if (result->kind != RESULT_NONE) {
        pending->result = result;
        return HUNCH_OK;
    }
    game_keep_move(at->game.played, false);
    return open_game_write_ahead(at);
}

void thought_think(thought *pending)
{
    const hunch_status status =
        pending->is_move
            ? think_move(pending)
            : game_consult(&pending->found, pending->at.game.played, pending->request, NULL);
    pending->has_succeeded = status == HUNCH_OK;
}

static void drop_game(thought *done)
{
    if (done->result)
        game_take_back_move(done->at.game.played);
    done->result = NULL;
    open_game_release(&done->at, HUNCH_CONFLICT);
}

void thought_free(thought *abandoned)
{
    if (!abandoned)
        return;
    drop_game(abandoned);
    snapshot_release(abandoned->held);
    json_decref(abandoned->request);
    buffer_free(&abandoned->found);
    free(abandoned);
}

/* Taking a lesson back would void every loaded deck, so a move that has one looks first. */
static bool can_be_saved(const thought *done)
{
    const loaded_game *held = &done->at.game;
    store *db = done->at.app->db;
    int64_t revision;
    if (!done->has_succeeded || held->epoch != store_epoch(db))
        return false;
    return !done->result ||
           (open_game_read_revision(&revision, db, held->stored.number, NULL) == HUNCH_OK &&
            revision == held->stored.revision);
}

static hunch_status save_move(bool *was_overtaken, thought *done, hunch_error *error)
{
    open_game *at = &done->at;
    const game_result *result = done->result;
    done->result = NULL;
    store_begin_unit(at->app->db);
    hunch_status status =
        result ? play_conclude(at->app, at->who, at->game.played, result, error) : HUNCH_OK;
    if (status == HUNCH_OK) {
        status = open_game_save(at, error);
        *was_overtaken = status == HUNCH_CONFLICT;
    }
    return store_end_unit(at->app->db, status, error);
}

hunch_status thought_conclude_move(play_report *out, thought *done, hunch_error *error)
{
    open_game *at = &done->at;
    bool is_void = !can_be_saved(done) ||
                   speaking_follow_game(game_language(at->game.played), NULL) != HUNCH_OK;
    hunch_status status = is_void ? HUNCH_OK : save_move(&is_void, done, error);
    if (is_void) {
        drop_game(done);
        status = play_submit(out, at->app, at->who, at->id, done->request, error);
    } else {
        out->has_moved = status == HUNCH_OK;
        out->number = at->game.stored.number;
        status = open_game_finish(out, at, status, error);
    }
    thought_free(done);
    return status;
}

hunch_status thought_conclude_look_up(buffer *out, thought *done, hunch_error *error)
{
    open_game *at = &done->at;
    hunch_status status = HUNCH_OK;
    if (done->has_succeeded) {
        buffer_add(out, done->found.bytes, done->found.size);
        open_game_release(at, HUNCH_OK);
    } else {
        status = play_look_up(out, at->app, at->who, at->id, done->request, error);
    }
    thought_free(done);
    return status;
}
