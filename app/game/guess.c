/* The course of a guessing game. */
#include "game/guess.h"

#include "base/memory.h"
#include "deck/foreign.h"
#include "game/children.h"
#include "guess/subject.h"

#include <stdlib.h>
#include <string.h>

enum { FOLLOW_UPS = 5 };

static hunch_status set_up(game_context *context, json_t *options, hunch_error *error)
{
    const char *deck = "things";
    deck_terms terms;
    bool learn = true;
    TRY(game_open_deck(&terms, &deck, context, options, error));
    TRY(children_set_up(context, options, deck, context->player, error));
    int64_t turns = terms.turns;
    TRY(option_number(&turns, options, "turns", 1, MOST_TURNS, error));
    TRY(option_flag(&learn, options, "learn", error));
    if (learn)
        TRY(context->inputs->sources->check_can_save(context->inputs, error));
    context->setup.deck = texts_keep(&context->setup.texts, deck);
    context->setup.turns = (unsigned)turns;
    context->setup.skips_lesson = !learn;
    return HUNCH_OK;
}

static hunch_status tell_round(guess_state *state, const guess_turn *turn, hunch_error *error)
{
    size_t index;
    if (turn->question) {
        TRY(guess_find_question(&index, state, turn->question, error));
        hunch_round_answer(state->round, index, turn->reply.answer);
    } else if (turn->reply.answer != HUNCH_YES) {
        TRY(guess_find_thing(&index, state, turn->guess, error));
        (turn->reply.is_close ? hunch_round_close : hunch_round_reject)(state->round, index);
    }
    return HUNCH_OK;
}

static void drop_round(void *opaque)
{
    guess_state *state = opaque;
    hunch_round_free(state->round);
    state->round = NULL;
    filter_free(&state->hidden);
}

static size_t round_bytes(const void *opaque)
{
    const guess_state *state = opaque;
    return state->round ? round_size(state->round) : 0;
}

static hunch_status resume(void *opaque, hunch_error *error)
{
    guess_state *state = opaque;
    const game_context *context = state->context;
    const uint64_t edition = state->known.edition;
    TRY(context->inputs->sources->guesser(&state->known, context->inputs, context->setup.deck,
                                          error));
    if (state->round && state->known.edition == edition)
        return HUNCH_OK;
    drop_round(state);
    TRY(hunch_round_new(&state->round, state->known.guesser, context->setup.turns, context->seed,
                        error));
    TRY(children_filter(&state->hidden, context, state->known.deck, error));
    TRY(filter_add_foreign(&state->hidden, state->known.deck, error));
    round_leave_out(state->round, &state->hidden);
    for (size_t i = 0; i < state->turn_count; i++)
        TRY(tell_round(state, &state->turns[i], error));
    return HUNCH_OK;
}

static hunch_status open_state(void *opaque, game_context *context, hunch_error *error)
{
    guess_state *state = opaque;
    state->context = context;
    return resume(state, error);
}

static void close_state(void *opaque)
{
    guess_state *state = opaque;
    drop_round(state);
    free(state->turns);
    texts_free(&state->lesson_texts);
    buffer_free(&state->answers);
}

static bool is_over(const guess_state *state)
{
    return state->phase == GUESS_WON || state->phase == GUESS_TAUGHT;
}

static hunch_status read_reply(guess_reply *out, const json_t *move, bool is_guess,
                               hunch_error *error)
{
    const bool is_reply = guess_read_reply(out, field_text(move, "answer"));
    if (out->is_close)
        return is_guess ? HUNCH_OK : FAIL(error, HUNCH_INVALID, "only a guess can be close");
    if (is_guess && out->answer != HUNCH_YES && out->answer != HUNCH_NO)
        return FAIL(error, HUNCH_INVALID, "a guess takes yes or no, or close");
    if (!is_reply)
        return FAIL(error, HUNCH_INVALID,
                    "\"answer\" must be yes, no, unknown, probably or probably_not");
    return HUNCH_OK;
}

static hunch_status accept_answer(guess_step *step, const guess_state *state, const json_t *move,
                                  hunch_error *error)
{
    if (state->phase == GUESS_STUMPED)
        return FAIL(error, HUNCH_INVALID, "there is no question to answer; reveal the thing");
    step->base.type = STEP_ANSWER;
    TRY(read_reply(&step->reply, move, state->phase == GUESS_GUESS, error));
    if (state->phase == GUESS_GUESS && step->reply.answer == HUNCH_YES)
        return guess_add_disagreements(step, state, &state->prompt->thing, error);
    return HUNCH_OK;
}

static hunch_status accept_change(guess_step *step, const guess_state *state, const json_t *move,
                                  hunch_error *error)
{
    /* Each is a step, and no record may grow without end. */
    enum { MOST_CHANGES = 500 };
    int64_t turn = 0;
    if (state->subject)
        return FAIL(error, HUNCH_INVALID, "undo the reveal first");
    if (state->changes == MOST_CHANGES)
        return FAIL(error, HUNCH_INVALID, "a game takes at most %d changes", MOST_CHANGES);
    TRY(option_number(&turn, move, "turn", 1, INT32_MAX, error));
    if (turn == 0 || turn > state->turns_played)
        return FAIL(error, HUNCH_INVALID, "\"turn\" must be one that has been answered");
    const guess_thing *guessed = state->turns[turn - 1].guess;
    step->base.type = STEP_CHANGE;
    step->turn = (size_t)turn;
    TRY(read_reply(&step->reply, move, guessed != NULL, error));
    if (guessed && step->reply.answer == HUNCH_YES)
        return guess_add_disagreements(step, state, guessed, error);
    return HUNCH_OK;
}

static hunch_status accept_move(game_step *base, const void *opaque, unsigned place,
                                const json_t *move, hunch_error *error)
{
    (void)place;
    guess_step *step = (guess_step *)base;
    const guess_state *state = opaque;
    const bool is_answer = field_is(move, "move", "answer"),
               is_change = field_is(move, "move", "change");
    if (!is_answer && !is_change && !field_is(move, "move", "reveal"))
        return FAIL(error, HUNCH_INVALID, "\"move\" must be answer, undo, change, reveal or new");
    if (is_over(state))
        return FAIL(error, HUNCH_INVALID, GAME_OVER);
    if (is_change)
        return accept_change(step, state, move, error);
    return is_answer ? accept_answer(step, state, move, error)
                     : guess_accept_reveal(step, state, move, error);
}

static void ask(guess_step *step, const guess_state *state, size_t index)
{
    const deck_question *question = &state->known.deck->questions[index];
    kept_texts *texts = &step->base.texts;
    buffer wording = {0};
    if (lent_is_translated(&state->known))
        buffer_add_text(&wording, question->text);
    else
        subject_add_wording(&wording, state->round, index);
    step->base.type = STEP_QUESTION;
    step->question = guess_copy_question(texts, question);
    if (strcmp(buffer_text(&wording), question->text) != 0)
        step->question.wording = texts_keep(texts, buffer_text(&wording));
    texts->failed |= wording.failed;
    buffer_free(&wording);
}

static void make_guess(guess_step *step, const guess_state *state, size_t thing)
{
    step->base.type = STEP_GUESS;
    step->thing = guess_copy_thing(&step->base.texts, state->known.deck, thing);
    step->thing.general =
        kinds_is_general(&state->known.guesser->kinds, thing) ? GENERAL_YES : GENERAL_NO;
}

static hunch_status follow_up(guess_step *step, const guess_state *state, hunch_error *error)
{
    size_t thing, question = HUNCH_NONE;
    TRY(guess_find_thing(&thing, state, state->subject, error));
    if (state->follow_ups < FOLLOW_UPS && guess_teaches(state))
        question = round_follow_up(state->round, thing);
    if (question == HUNCH_NONE)
        step->base.type = STEP_TAUGHT;
    else
        ask(step, state, question);
    return HUNCH_OK;
}

static hunch_status advance(game_step *base, void *opaque, hunch_error *error)
{
    guess_step *step = (guess_step *)base;
    guess_state *state = opaque;
    if (state->phase != GUESS_THINKING)
        return HUNCH_OK;
    if (state->subject)
        return follow_up(step, state, error);
    size_t index;
    switch (hunch_round_next(state->round, &index)) {
    case HUNCH_ASK:
        ask(step, state, index);
        break;
    case HUNCH_GUESS:
        make_guess(step, state, index);
        break;
    default:
        base->type = STEP_STUMPED;
    }
    return HUNCH_OK;
}

/* Adds the turn to the list of answers, and to what the game knows of its guesses. */
static hunch_status note_turn(guess_state *state, size_t index, hunch_error *error)
{
    const guess_turn *turn = &state->turns[index];
    if (turn->guess && turn->reply.answer != HUNCH_YES)
        state->wrong_guess = turn->guess;
    if (turn->reply.is_close)
        state->close_guess = turn->guess;
    buffer *listed = &state->answers;
    json_open_object(listed, NULL);
    json_put_number(listed, "turn", (int64_t)index + 1);
    json_put_text(listed, turn->guess ? "guess" : "question",
                  turn->guess ? turn->guess->name : turn->question->text);
    json_put_text(listed, "answer", guess_reply_word(turn->reply));
    json_put_text(listed, "wording", turn->guess ? NULL : turn->question->wording);
    json_close_object(listed);
    return state->answers.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

/* `prompt` is a guess, or else has a question. */
static hunch_status hear(guess_state *state, const guess_step *prompt, guess_reply reply,
                         hunch_error *error)
{
    guess_turn *turns =
        array_grow(state->turns, &state->turn_capacity, state->turn_count + 1, sizeof *turns);
    if (!turns)
        return FAIL_MEMORY(error);
    state->turns = turns;
    guess_turn *turn = &turns[state->turn_count++];
    const bool is_guess = prompt->base.type == STEP_GUESS;
    *turn = (guess_turn){.question = is_guess ? NULL : &prompt->question,
                         .guess = is_guess ? &prompt->thing : NULL,
                         .reply = reply};
    TRY(tell_round(state, turn, error));
    return note_turn(state, state->turn_count - 1, error);
}

/* `step` has given the last of the turns its answer. */
static void end_turn(guess_state *state, const guess_step *step)
{
    const guess_turn *last = &state->turns[state->turn_count - 1];
    state->turns_played = (unsigned)state->turn_count;
    state->player_won = hunch_round_player_won(state->round);
    if (last->guess && last->reply.answer == HUNCH_YES) {
        state->phase = GUESS_WON;
        state->subject = last->guess;
        state->ending = step;
    }
}

static hunch_status apply_answer(guess_state *state, const guess_step *step, hunch_error *error)
{
    if (!state->prompt)
        return FAIL(error, HUNCH_STORAGE, GAME_DAMAGED);
    state->phase = GUESS_THINKING;
    TRY(hear(state, state->prompt, step->reply, error));
    if (state->subject)
        state->follow_ups++;
    else
        end_turn(state, step);
    return HUNCH_OK;
}

/* The prompt in hand was chosen for the old answer, so another follows. */
static hunch_status apply_change(guess_state *state, const guess_step *step, hunch_error *error)
{
    if (step->turn == 0 || step->turn > state->turn_count)
        return FAIL(error, HUNCH_STORAGE, GAME_DAMAGED);
    guess_turn *turn = &state->turns[step->turn - 1];
    turn->reply = step->reply;
    if (turn->guess && turn->reply.answer == HUNCH_YES)
        state->turn_count = step->turn;
    state->changes++;
    state->phase = GUESS_THINKING;
    state->wrong_guess = state->close_guess = NULL;
    buffer_resize(&state->answers, 0);
    for (size_t i = 0; i < state->turn_count; i++)
        TRY(note_turn(state, i, error));
    drop_round(state);
    TRY(resume(state, error));
    end_turn(state, step);
    return HUNCH_OK;
}

static hunch_status apply_reveal(guess_state *state, const guess_step *step, hunch_error *error)
{
    if (state->phase == GUESS_GUESS)
        state->wrong_guess = &state->prompt->thing;
    state->phase = GUESS_THINKING;
    state->subject = &step->thing;
    state->ending = step;
    return step->question.key ? hear(state, step, step->reply, error) : HUNCH_OK;
}

static hunch_status apply(void *opaque, const game_step *base, hunch_error *error)
{
    const guess_step *step = (const guess_step *)base;
    guess_state *state = opaque;
    switch (base->type) {
    case STEP_ANSWER:
        return apply_answer(state, step, error);
    case STEP_CHANGE:
        return apply_change(state, step, error);
    case STEP_REVEAL:
        return apply_reveal(state, step, error);
    case STEP_QUESTION:
    case STEP_GUESS:
        state->phase = base->type == STEP_GUESS ? GUESS_GUESS : GUESS_QUESTION;
        state->prompt = step;
        return HUNCH_OK;
    default:
        state->phase = base->type == STEP_TAUGHT ? GUESS_TAUGHT : GUESS_STUMPED;
        return HUNCH_OK;
    }
}

const game_kind GUESS_GAME = {
    .name = "guess",
    .options = {"deck", "key", "turns", "learn"},
    .steps = &GUESS_STEPS,
    .state_size = sizeof(guess_state),
    .set_up = set_up,
    .open = open_state,
    .close = close_state,
    .resume = resume,
    .shrink = drop_round,
    .spare_bytes = round_bytes,
    .accept = accept_move,
    .advance = advance,
    .apply = apply,
    .result = guess_result,
    .view = guess_view,
    .consult = guess_consult,
};
