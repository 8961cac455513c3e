#include "core/play.h"
#include "core/deck_language.h"

#include "core/lessons.h"
#include "core/loaded_decks.h"
#include "core/play_inputs.h"
#include "core/scores.h"
#include "core/trees.h"
#include "core/unheard.h"
#include "game/who.h"

static bool needs_review(const actor *who, const game_result *result)
{
    return actor_lesson_rule(who, result->player) == LESSONS_REVIEWED;
}

static hunch_status save_lesson(bool *is_pending, core *app, const actor *who,
                                const game_result *result, hunch_error *error)
{
    lesson given = {.deck = result->learner,
                    .game = result->game,
                    .player = result->player,
                    .given_at = app->now(),
                    .said = result->lesson,
                    .needs_review = needs_review(who, result),
                    .origin = who->origin,
                    .outcome = result->is_in_time ? OUTCOME_GUESSED : OUTCOME_MISSED};
    const hunch_status status = lessons_save(app->db, &given, error);
    *is_pending = given.status == LESSON_PENDING;
    /* The player would notice if a thing that came or went were late to do so. */
    if (!result->is_win)
        core_stop_lagging(app);
    return status;
}

static hunch_status save_tree_lesson(bool *is_pending, core *app, const actor *who,
                                     const game_result *result, hunch_error *error)
{
    const tree_teaching given = {.tree = result->learner,
                                 .game = result->game,
                                 .player = result->player,
                                 .given_at = app->now(),
                                 .needs_review = needs_review(who, result),
                                 .lesson = result->tree_lesson};
    *is_pending = given.needs_review;
    if (app->tree_file)
        return tree_file_learn(app->tree_file, &given.lesson, error);
    return result->is_undone ? stored_trees_unlearn(app, given.tree, given.game, error)
                             : stored_trees_learn(app, &given, error);
}

static hunch_status begin(game *played, const actor *who, hunch_error *error)
{
    TRY(actor_permit(who, ACT_NEW_GAME, NULL, error));
    return game_begin(played, error);
}

static hunch_status carry_out(bool *is_pending, core *app, const actor *who, game *played,
                              const game_result *result, hunch_error *error)
{
    if (result->is_first)
        TRY(actor_permit(who, ACT_LESSON, NULL, error));
    switch (result->kind) {
    case RESULT_NEXT_GAME:
        return begin(played, who, error);
    case RESULT_LESSON:
        return save_lesson(is_pending, app, who, result, error);
    case RESULT_TREE_LESSON:
        return save_tree_lesson(is_pending, app, who, result, error);
    case RESULT_SCORE:
        return scoreboard_save(app, result->game, &result->score, error);
    case RESULT_UNHEARD:
        return unheard_save(app, who, result, error);
    default:
        return HUNCH_OK;
    }
}

hunch_status play_start(game **out, core *app, const actor *who, const char *player,
                        const json_t *options, hunch_error *error)
{
    game *played;
    play_lender lender = {app, who};
    TRY(actor_require(who, ACTOR_PLAYER, error));
    TRY(game_new(&played, player ? player : who->name, options, error));
    if (app->lag == LAG_A_SECOND)
        core_stop_lagging(app);
    play_lend(played, &lender);
    const hunch_status status = begin(played, who, error);
    if (status == HUNCH_OK)
        *out = played;
    else
        game_free(played);
    return status;
}

static hunch_status take_up(game *played, play_lender *lender, bool replays, hunch_error *error)
{
    TRY(actor_require(lender->who, ACTOR_PLAYER, error));
    play_lend(played, lender);
    return replays && game_thinks_long(played) ? core_take_time(lender->app, error) : HUNCH_OK;
}

hunch_status play_move(core *app, const actor *who, game *played, unsigned place,
                       const json_t *move, hunch_error *error)
{
    play_lender lender = {app, who};
    const game_result *result;
    TRY(take_up(played, &lender, !field_is(move, "move", "new"), error));
    TRY(game_move(&result, played, place, move, error));
    return play_conclude(app, who, played, result, error);
}

hunch_status play_conclude(core *app, const actor *who, game *played, const game_result *result,
                           hunch_error *error)
{
    play_lender lender = {app, who};
    bool is_pending = false;
    play_lend(played, &lender);
    const hunch_status status = carry_out(&is_pending, app, who, played, result, error);
    if (status == HUNCH_OK)
        game_keep_move(played, is_pending);
    else
        game_take_back_move(played);
    return status;
}

hunch_status play_view(buffer *out, core *app, const actor *who, game *played, unsigned place,
                       hunch_error *error)
{
    play_lender lender = {app, who};
    TRY(take_up(played, &lender, true, error));
    return game_view(out, played, place, error);
}

hunch_status play_consult(buffer *out, core *app, const actor *who, game *played,
                          const json_t *request, hunch_error *error)
{
    play_lender lender = {app, who};
    TRY(take_up(played, &lender, true, error));
    return game_consult(out, played, request, error);
}

hunch_status play_deal(hunch_board **board, hunch_deck **deck, core *app, const actor *who,
                       const char *name, const char *language_tag, size_t faces, uint64_t seed,
                       hunch_error *error)
{
    TRY(actor_require(who, ACTOR_PLAYER, error));
    TRY(knowledge_load_deck(deck, app->db, name, KNOWLEDGE_BASE_FIRST, error));
    TRY(deck_put_only_into(deck, name, language_tag, error));
    return who_deal(board, *deck, name, faces, seed, error);
}
