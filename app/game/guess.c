/* The course of a guessing game. */
#include "game/guess.h"

#include "base/memory.h"
#include "deck/names.h"
#include "game/children.h"
#include "guess/subject.h"
#include "json/picture_address.h"

#include <stdlib.h>
#include <string.h>

enum { FOLLOW_UPS = 5 };
static const char CLOSE[] = "close";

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
    return pack_merge(context->setup, error, "{s:s, s:i, s:b}", "deck", deck, "turns", (int)turns,
                      "learn", learn);
}

static hunch_status tell_round(guess_state *state, const guess_turn *turn, hunch_error *error)
{
    size_t index;
    if (turn->question) {
        TRY(deck_match_question(&index, state->known.deck, turn->key, turn->text, error));
        hunch_round_answer(state->round, index, turn->answer);
    } else if (turn->answer != HUNCH_YES) {
        TRY(deck_match_thing(&index, state->known.deck, turn->key, turn->text, error));
        (turn->is_close ? round_hear_close : hunch_round_reject)(state->round, index);
    }
    return HUNCH_OK;
}

static void set_aside(void *opaque)
{
    guess_state *state = opaque;
    hunch_round_free(state->round);
    state->round = NULL;
    filter_free(&state->hidden);
}

static hunch_status resume(void *opaque, hunch_error *error)
{
    guess_state *state = opaque;
    const game_context *context = state->context;
    TRY(context->inputs->sources->guesser(&state->known, context->inputs,
                                          field_text(context->setup, "deck"), error));
    TRY(hunch_round_new(&state->round, state->known.guesser,
                        (unsigned)field_number(context->setup, "turns"), context->seed, error));
    TRY(children_filter(&state->hidden, context, state->known.deck, error));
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
    set_aside(state);
    free(state->turns);
    buffer_free(&state->answers);
}

hunch_status guess_find_thing(size_t *out, const guess_state *state, const json_t *thing,
                              hunch_error *error)
{
    return deck_match_thing(out, state->known.deck, field_text(thing, "key"),
                            field_text(thing, "name"), error);
}

hunch_status guess_find_question(size_t *out, const guess_state *state, const json_t *question,
                                 hunch_error *error)
{
    return deck_match_question(out, state->known.deck, field_text(question, "key"),
                               field_text(question, "text"), error);
}

json_t *guess_describe_thing(const hunch_deck *deck, size_t index)
{
    const deck_thing *thing = &deck->things[index];
    buffer phrase = {0};
    thing_add_phrase(&phrase, thing, deck->language);
    json_t *described =
        json_pack("{s:s, s:s, s:s*, s:s, s:s*, s:s*, s:o*}", "key", thing->key, "name", thing->name,
                  "article", thing->article, "text", phrase.failed ? NULL : buffer_text(&phrase),
                  "emoji", *thing->emoji ? thing->emoji : NULL, "description",
                  *thing->description ? thing->description : NULL, "picture",
                  picture_address(thing->picture));
    buffer_free(&phrase);
    return described;
}

json_t *guess_describe_question(const deck_question *question)
{
    return json_pack("{s:s, s:s}", "key", question->key, "text", question->text);
}

static bool is_over(const guess_state *state)
{
    return state->phase == GUESS_WON || state->phase == GUESS_TAUGHT;
}

/* Sets the word for the step. */
static hunch_status read_answer(const char **out, const json_t *move, bool is_guess,
                                hunch_error *error)
{
    hunch_answer answer;
    if (field_is(move, "answer", CLOSE)) {
        *out = CLOSE;
        return is_guess ? HUNCH_OK : FAIL(error, HUNCH_INVALID, "only a guess can be close");
    }
    const bool is_answer = answer_from_word(&answer, field_text(move, "answer"));
    if (is_guess && answer != HUNCH_YES && answer != HUNCH_NO)
        return FAIL(error, HUNCH_INVALID, "a guess takes yes or no, or close");
    if (!is_answer)
        return FAIL(error, HUNCH_INVALID,
                    "\"answer\" must be yes, no, unknown, probably or probably_not");
    *out = answer_word(answer);
    return HUNCH_OK;
}

static hunch_status accept_answer(json_t **step, const guess_state *state, const json_t *move,
                                  hunch_error *error)
{
    const char *answer;
    if (state->phase == GUESS_STUMPED)
        return FAIL(error, HUNCH_INVALID, "there is no question to answer; reveal the thing");
    TRY(read_answer(&answer, move, state->phase == GUESS_GUESS, error));
    TRY(pack(step, error, "{s:s, s:s}", "move", "answer", "answer", answer));
    if (state->phase == GUESS_GUESS && field_is(*step, "answer", "yes"))
        return guess_add_disagreements(*step, state, state->prompt, error);
    return HUNCH_OK;
}

static hunch_status accept_change(json_t **step, const guess_state *state, const json_t *move,
                                  hunch_error *error)
{
    /* Each is a step, and no record may grow without end. */
    enum { MOST_CHANGES = 500 };
    int64_t turn = 0;
    const char *answer;
    if (state->subject)
        return FAIL(error, HUNCH_INVALID, "undo the reveal first");
    if (state->changes == MOST_CHANGES)
        return FAIL(error, HUNCH_INVALID, "a game takes at most %d changes", MOST_CHANGES);
    TRY(option_number(&turn, move, "turn", 1, INT32_MAX, error));
    if (turn == 0 || turn > state->turns_played)
        return FAIL(error, HUNCH_INVALID, "\"turn\" must be one that has been answered");
    const json_t *guessed = state->turns[turn - 1].guess;
    TRY(read_answer(&answer, move, guessed != NULL, error));
    TRY(pack(step, error, "{s:s, s:i, s:s}", "move", "change", "turn", (int)turn, "answer",
             answer));
    if (guessed && field_is(*step, "answer", "yes"))
        return guess_add_disagreements(*step, state, guessed, error);
    return HUNCH_OK;
}

static hunch_status accept_move(json_t **step, const void *opaque, unsigned place,
                                const json_t *move, hunch_error *error)
{
    (void)place;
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

static hunch_status ask(json_t **step, const guess_state *state, size_t index, hunch_error *error)
{
    const deck_question *question = &state->known.deck->questions[index];
    buffer wording = {0};
    subject_add_wording(&wording, state->round, index);
    const bool differs = strcmp(buffer_text(&wording), question->text) != 0;
    const hunch_status status =
        wording.failed ? FAIL_MEMORY(error)
                       : pack(step, error, "{s:s, s:{s:s, s:s, s:s*}}", "prompt", "question",
                              "question", "key", question->key, "text", question->text, "wording",
                              differs ? wording.bytes : NULL);
    buffer_free(&wording);
    return status;
}

static hunch_status make_guess(json_t **step, const guess_state *state, size_t thing,
                               hunch_error *error)
{
    json_t *described = guess_describe_thing(state->known.deck, thing);
    const bool is_general = kinds_is_general(&state->known.guesser->kinds, thing);
    const hunch_status status = pack_merge(described, error, "{s:b}", "general", is_general);
    TRY(hand_over(&described, described, status));
    return pack(step, error, "{s:s, s:o}", "prompt", "guess", "thing", described);
}

static hunch_status follow_up(json_t **step, const guess_state *state, hunch_error *error)
{
    size_t thing, question = HUNCH_NONE;
    TRY(guess_find_thing(&thing, state, state->subject, error));
    if (state->follow_ups < FOLLOW_UPS && guess_teaches(state))
        question = round_follow_up(state->round, thing);
    return question == HUNCH_NONE ? pack(step, error, "{s:s}", "prompt", "taught")
                                  : ask(step, state, question, error);
}

static hunch_status advance(json_t **step, void *opaque, hunch_error *error)
{
    guess_state *state = opaque;
    if (state->phase != GUESS_THINKING)
        return HUNCH_OK;
    if (state->subject)
        return follow_up(step, state, error);
    size_t index;
    switch (hunch_round_next(state->round, &index)) {
    case HUNCH_ASK:
        return ask(step, state, index, error);
    case HUNCH_GUESS:
        return make_guess(step, state, index, error);
    default:
        return pack(step, error, "{s:s}", "prompt", "stumped");
    }
}

static void set_answer(guess_turn *turn, const json_t *step)
{
    turn->is_close = field_is(step, "answer", CLOSE);
    answer_from_word(&turn->answer, field_text(step, "answer"));
}

/* Adds the turn to the list of answers, and to what the game knows of its guesses. */
static hunch_status note_turn(guess_state *state, size_t index, hunch_error *error)
{
    const guess_turn *turn = &state->turns[index];
    if (turn->guess && turn->answer != HUNCH_YES)
        state->wrong_guess = turn->guess;
    if (turn->is_close)
        state->close_guess = turn->guess;
    json_t *listed = json_pack("{s:i, s:s, s:s, s:O*}", "turn", (int)index + 1,
                               turn->guess ? "guess" : "question", turn->text, "answer",
                               turn->is_close ? CLOSE : answer_word(turn->answer), "wording",
                               json_object_get(turn->question, "wording"));
    buffer_add(&state->answers, ",", index > 0);
    json_add_text(&state->answers, listed, JSON_TEXT_TIGHT);
    json_decref(listed);
    return state->answers.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status hear(guess_state *state, const json_t *prompt, bool is_guess,
                         const json_t *step, hunch_error *error)
{
    guess_turn *turns =
        array_grow(state->turns, &state->turn_capacity, state->turn_count + 1, sizeof *turns);
    if (!turns)
        return FAIL_MEMORY(error);
    state->turns = turns;
    guess_turn *turn = &turns[state->turn_count++];
    *turn = (guess_turn){.question = is_guess ? NULL : prompt,
                         .guess = is_guess ? prompt : NULL,
                         .key = field_text(prompt, "key"),
                         .text = field_text(prompt, is_guess ? "name" : "text")};
    set_answer(turn, step);
    TRY(tell_round(state, turn, error));
    return note_turn(state, state->turn_count - 1, error);
}

/* `step` has given the last of the turns its answer. */
static void end_turn(guess_state *state, const json_t *step)
{
    const guess_turn *last = &state->turns[state->turn_count - 1];
    state->turns_played = (unsigned)state->turn_count;
    state->player_won = hunch_round_player_won(state->round);
    if (last->guess && last->answer == HUNCH_YES) {
        state->phase = GUESS_WON;
        state->subject = last->guess;
        state->ending = step;
    }
}

static hunch_status apply_answer(guess_state *state, const json_t *step, hunch_error *error)
{
    const bool is_guess = state->phase == GUESS_GUESS;
    state->phase = GUESS_THINKING;
    TRY(hear(state, state->prompt, is_guess, step, error));
    if (state->subject)
        state->follow_ups++;
    else
        end_turn(state, step);
    return HUNCH_OK;
}

/* The prompt in hand was chosen for the old answer, so another follows. */
static hunch_status apply_change(guess_state *state, const json_t *step, hunch_error *error)
{
    const size_t number = (size_t)field_number(step, "turn");
    guess_turn *turn = &state->turns[number - 1];
    set_answer(turn, step);
    if (turn->guess && turn->answer == HUNCH_YES)
        state->turn_count = number;
    state->changes++;
    state->phase = GUESS_THINKING;
    state->wrong_guess = state->close_guess = NULL;
    buffer_resize(&state->answers, 0);
    for (size_t i = 0; i < state->turn_count; i++)
        TRY(note_turn(state, i, error));
    set_aside(state);
    TRY(resume(state, error));
    end_turn(state, step);
    return HUNCH_OK;
}

static hunch_status apply_reveal(guess_state *state, const json_t *step, hunch_error *error)
{
    const json_t *question = json_object_get(step, "question");
    if (state->phase == GUESS_GUESS)
        state->wrong_guess = state->prompt;
    state->phase = GUESS_THINKING;
    state->subject = json_object_get(step, "thing");
    state->ending = step;
    return question ? hear(state, question, false, step, error) : HUNCH_OK;
}

static hunch_status apply(void *opaque, const json_t *step, hunch_error *error)
{
    guess_state *state = opaque;
    if (field_is(step, "move", "answer"))
        return apply_answer(state, step, error);
    if (field_is(step, "move", "change"))
        return apply_change(state, step, error);
    if (field_is(step, "move", "reveal"))
        return apply_reveal(state, step, error);
    if (field_is(step, "prompt", "question")) {
        state->phase = GUESS_QUESTION;
        state->prompt = json_object_get(step, "question");
    } else if (field_is(step, "prompt", "guess")) {
        state->phase = GUESS_GUESS;
        state->prompt = json_object_get(step, "thing");
    } else {
        state->phase = field_is(step, "prompt", "taught") ? GUESS_TAUGHT : GUESS_STUMPED;
    }
    return HUNCH_OK;
}

const game_kind GUESS_GAME = {
    .name = "guess",
    .options = {"deck", "key", "turns", "learn"},
    .state_size = sizeof(guess_state),
    .set_up = set_up,
    .open = open_state,
    .close = close_state,
    .set_aside = set_aside,
    .resume = resume,
    .accept = accept_move,
    .advance = advance,
    .apply = apply,
    .result = guess_result,
    .view = guess_view,
    .consult = guess_consult,
};
