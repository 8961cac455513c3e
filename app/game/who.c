/* The course of a game of Guess Who against the computer. */
#include "game/who.h"

#include "base/random.h"
#include "duel/solver.h"

#include <stdlib.h>
#include <string.h>

/* The seed's streams. Each of the computer's turns has one more. */
enum { STREAM_HUMAN, STREAM_COMPUTER, STREAM_TURNS };

static uint64_t stream(const game_context *context, uint64_t number)
{
    return rng_stream(context->seed, number).state;
}

static size_t draw_face(const game_context *context, uint64_t number, size_t faces)
{
    return rng_below(&(rng){stream(context, number)}, faces);
}

static const char NAMELESS[] = "player";

/* Changes the terms to what is given, if anything is. */
static hunch_status read_terms(who_terms *terms, kept_texts *texts, const json_t *given,
                               hunch_error *error)
{
    const char *opponent = terms->opponent, *typed = NULL;
    hunch_opponent checked;
    char *player;
    TRY(option_text(&opponent, given, "opponent", error));
    TRY(who_find_opponent(&checked, opponent, error));
    TRY(option_text(&typed, given, "player", error));
    TRY(option_player(&player, given, typed ? NAMELESS : terms->player, error));
    terms->opponent = texts_keep(texts, opponent);
    terms->player = texts_keep(texts, player);
    free(player);
    return texts->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status set_up(game_context *context, json_t *options, hunch_error *error)
{
    who_terms terms = {"classic", NAMELESS};
    game_setup *setup = &context->setup;
    TRY(read_terms(&terms, &setup->texts, options, error));
    setup->opponent = terms.opponent;
    setup->player = terms.player;
    setup->scorer = texts_keep(&setup->texts, context->inputs->scorer);
    setup->browser = texts_keep(&setup->texts, context->inputs->browser);
    TRY(context->inputs->sources->check_can_save(context->inputs, error));
    TRY(who_set_up_board(context, options, context->player, error));
    setup->secret = draw_face(context, STREAM_COMPUTER, setup->board.face_count);
    return HUNCH_OK;
}

/* A guest's score is theirs under any name. Where names tell players apart, the nameless are told
 * apart by their browsers. */
static const char *scorer_for(const game_setup *setup, const char *name)
{
    if (setup->scorer && *setup->scorer)
        return setup->scorer;
    return setup->browser && *setup->browser && strcmp(name, NAMELESS) == 0 ? setup->browser : name;
}

static void agree_on(who_state *state, who_terms terms)
{
    state->terms = terms;
    state->scorer = scorer_for(&state->context->setup, terms.player);
}

static hunch_status open_state(void *opaque, game_context *context, hunch_error *error)
{
    who_state *state = opaque;
    state->context = context;
    agree_on(state, (who_terms){context->setup.opponent, context->setup.player});
    TRY(who_read_board(state, error));
    duel_start(&state->played, state->board, 0, context->setup.secret);
    return HUNCH_OK;
}

static void close_state(void *opaque)
{
    hunch_board_free(((who_state *)opaque)->board);
}

static hunch_status accept_pick(who_step *step, const who_state *state, const json_t *move,
                                hunch_error *error)
{
    if (!field_is(move, "move", "pick"))
        return FAIL(error, HUNCH_INVALID,
                    "first \"pick\" your face, or pick with no \"face\" for any");
    const json_t *named = json_object_get(move, "face");
    size_t face = draw_face(state->context, STREAM_HUMAN, state->board->face_count);
    if (named && !json_is_null(named))
        TRY(who_find_face(&face, state, named, error));
    step->base.type = WHO_PICK;
    step->index = face;
    step->terms = state->terms;
    return read_terms(&step->terms, &step->base.texts, move, error);
}

hunch_status who_accept_answer(who_step *step, const who_state *state, const json_t *move,
                               hunch_error *error)
{
    bool yes = field_is(move, "answer", "yes");
    if (!field_is(move, "move", "answer") || (!yes && !field_is(move, "answer", "no")))
        return FAIL(error, HUNCH_INVALID, "first \"answer\" the question, with yes or no");
    if (yes != duel_answer(&state->played, state->pending))
        return FAIL(error, HUNCH_INVALID, "look again at your face, %s",
                    who_name_of(state, state->played.secrets[!duel_mover(&state->played)]));
    step->base.type = WHO_ANSWER;
    return HUNCH_OK;
}

static who_advice put_in_words(const who_state *state, advice given)
{
    const hunch_duel_move move = given.move;
    return (who_advice){.text = move.is_guess ? who_name_of(state, move.index)
                                              : state->dealt->questions[move.index].text,
                        .question = move.is_guess ? 0 : (int)move.index + 1,
                        .is_approximate = move.is_approximate,
                        .chance = given.chance};
}

static hunch_status accept_hint(who_step *step, const who_state *state, hunch_error *error)
{
    /* Each is a step, and no record may grow without end. */
    enum { MOST_REPEATED = 100 };
    advice given = {0};
    if (state->hint && state->repeated_hints >= MOST_REPEATED)
        return FAIL(error, HUNCH_INVALID, "you have this turn's hint already");
    if (!state->hint)
        TRY(coach_hint(&given, &state->played, state->context->inputs->solver_budget, error));
    step->base.type = WHO_HINT;
    step->hint = state->hint ? *state->hint : put_in_words(state, given);
    return HUNCH_OK;
}

hunch_status who_accept_turn(who_step *step, const who_state *state, const json_t *move,
                             hunch_error *error)
{
    const bool is_guess = field_is(move, "move", "guess");
    if (is_guess)
        TRY(who_find_face(&step->index, state, json_object_get(move, "face"), error));
    else if (field_is(move, "move", "ask"))
        TRY(who_find_question(step, state, json_object_get(move, "question"), error));
    else
        return FAIL(error, HUNCH_INVALID, "\"move\" must now be ask or guess");
    const char *refusal =
        duel_refusal(&state->played, (hunch_duel_move){.is_guess = is_guess, .index = step->index});
    if (refusal)
        return FAIL(error, HUNCH_INVALID, "%s", translated(refusal));
    step->base.type = is_guess ? WHO_GUESS : WHO_ASK;
    return HUNCH_OK;
}

static hunch_status accept_move(game_step *base, const void *opaque, unsigned place,
                                const json_t *move, hunch_error *error)
{
    (void)place;
    who_step *step = (who_step *)base;
    const who_state *state = opaque;
    if (duel_is_over(&state->played))
        return FAIL(error, HUNCH_INVALID, GAME_OVER);
    if (!state->has_picked)
        return accept_pick(step, state, move, error);
    if (state->awaits_answer)
        return who_accept_answer(step, state, move, error);
    return field_is(move, "move", "hint") ? accept_hint(step, state, error)
                                          : who_accept_turn(step, state, move, error);
}

/* A new solver each time, so that what fits its budget never depends on what came before. */
static hunch_status choose(hunch_duel_move *out, const who_state *state, hunch_error *error)
{
    hunch_opponent opponent;
    hunch_solver *solver;
    TRY(who_find_opponent(&opponent, state->terms.opponent, error));
    TRY(solver_create(&solver, state->board, state->context->inputs->solver_budget, error));
    hunch_status status =
        duel_choose(out, &state->played, opponent, solver,
                    stream(state->context, STREAM_TURNS + state->played.turn_count), error);
    hunch_solver_free(solver);
    return status;
}

static hunch_status review(who_step *step, const who_state *state, hunch_error *error)
{
    turn_review turns[DUEL_MOST_TURNS];
    TRY(coach_review(turns, &state->played, state->context->inputs->solver_budget, error));
    step->review =
        texts_new_array(&step->base.texts, state->played.turn_count, sizeof *step->review);
    if (!step->review)
        return FAIL_MEMORY(error);
    step->base.type = WHO_REVIEW;
    step->reviewed_turns = state->played.turn_count;
    for (size_t i = 0; i < step->reviewed_turns; i++) {
        const turn_review *turn = &turns[i];
        const bool is_own = i % 2 == HUMAN;
        step->review[i] =
            (reviewed_turn){.chance_before = is_own ? turn->best.chance : 1 - turn->best.chance,
                            .chance_with_move = is_own ? turn->chance : 1 - turn->chance,
                            .chance_after = is_own ? turn->chance_after : 1 - turn->chance_after,
                            .is_approximate = turn->best.move.is_approximate};
        if (is_own && turn->could_be_better)
            step->review[i].better = put_in_words(state, turn->best);
    }
    return HUNCH_OK;
}

static hunch_status advance(game_step *base, void *opaque, hunch_error *error)
{
    const who_state *state = opaque;
    who_step *step = (who_step *)base;
    if (duel_is_over(&state->played))
        return state->review ? HUNCH_OK : review(step, state, error);
    if (duel_mover(&state->played) == HUMAN || state->awaits_answer)
        return HUNCH_OK;
    hunch_duel_move move;
    TRY(choose(&move, state, error));
    base->type = move.is_guess ? WHO_COMPUTER_GUESSES : WHO_COMPUTER_ASKS;
    step->index = move.index;
    step->is_approximate = move.is_approximate;
    return HUNCH_OK;
}

static hunch_status apply(void *opaque, const game_step *base, hunch_error *error)
{
    who_state *state = opaque;
    const who_step *step = (const who_step *)base;
    TRY(who_check_step(state, step, error));
    const hunch_duel_move move = {.is_guess =
                                      base->type == WHO_GUESS || base->type == WHO_COMPUTER_GUESSES,
                                  .index = step->index,
                                  .is_approximate = step->is_approximate};
    if (base->type == WHO_PICK) {
        state->played.secrets[HUMAN] = step->index;
        state->has_picked = true;
        if (step->terms.player)
            agree_on(state, step->terms);
    } else if (base->type == WHO_HINT) {
        state->repeated_hints += state->hint != NULL;
        state->hint = &step->hint;
    } else if (base->type == WHO_REVIEW) {
        state->review = step;
    } else if (base->type == WHO_COMPUTER_ASKS) {
        state->pending = move;
        state->awaits_answer = true;
    } else if (base->type == WHO_ANSWER) {
        duel_play(&state->played, state->pending);
        state->awaits_answer = false;
    } else {
        state->reversals[state->played.turn_count] = step->reversal;
        duel_play(&state->played, move);
        state->hint = NULL;
        state->has_unsaved_score = true;
    }
    return HUNCH_OK;
}

const char *who_undo_refusal(const void *state)
{
    (void)state;
    return TRANSLATABLE("in Guess Who an answer cannot be unheard, so there is no undo");
}

/* Points are saved as they are won, so leaving a game keeps them. */
static hunch_status find_result(game_result *out, void *opaque, hunch_error *error)
{
    (void)error;
    who_state *state = opaque;
    if (!state->has_unsaved_score)
        return HUNCH_OK;
    const bool is_over = duel_is_over(&state->played);
    out->kind = RESULT_SCORE;
    out->score = (game_score){.id = state->scorer,
                              .label = state->terms.player,
                              .points = duel_points(&state->played, HUMAN),
                              .is_over = is_over,
                              .has_won = is_over && duel_winner(&state->played) == HUMAN};
    state->has_unsaved_score = false;
    return HUNCH_OK;
}

const game_kind WHO_GAME = {
    .name = "who",
    .options = {"deck", "key", "faces", "opponent", "player"},
    .thinks_long = true,
    .steps = &WHO_STEPS,
    .state_size = sizeof(who_state),
    .set_up = set_up,
    .open = open_state,
    .close = close_state,
    .accept = accept_move,
    .advance = advance,
    .apply = apply,
    .undo_refusal = who_undo_refusal,
    .result = find_result,
    .view = who_view,
    .consult = who_consult,
};
