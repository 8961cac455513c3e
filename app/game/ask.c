/* The course of the reverse game. */
#include "game/ask.h"

#include "base/text.h"
#include "deck/names.h"
#include "game/children.h"
#include "match/things.h"

#include <stdio.h>
#include <stdlib.h>

/* Each is a step, and no record may grow without end. */
enum { MOST_FREE_MOVES = 300 };

static hunch_status open_state(void *opaque, game_context *context, hunch_error *error)
{
    ask_state *state = opaque;
    TRY(ask_borrow(state, context, error));
    const char *key = context->setup.secret_key;
    state->secret = key ? deck_thing_by_key(state->whole.deck, key) : HUNCH_NONE;
    return state->secret == HUNCH_NONE
               ? FAIL(error, HUNCH_CONFLICT,
                      "what I was thinking of has left the deck; start a new game")
               : HUNCH_OK;
}

bool ask_hides(const ask_state *state, const meaning *asked)
{
    const lexicon *known = state->left.from.known;
    bool hides = false;
    for (const claim *each = asked->claims;
         children_play(state->context) && each < asked->claims + asked->count; each++) {
        const formula *meant =
            each->phrase ? &known->formulas[each->phrase->formula] : &(const formula){0};
        for (size_t i = 0; i < meant->count; i++)
            hides |= meant->parts[i].is_thing ? deck_is_grown_up(known->deck, meant->parts[i].index)
                                              : state->hidden.questions[meant->parts[i].index];
        if (each->thing != HUNCH_NONE)
            hides |= known->deck->things[each->thing].is_taught ||
                     deck_is_grown_up(known->deck, each->thing);
    }
    return hides;
}

/* Says what the words were taken for. A child is shown their own, where the deck's are for
 * grown-ups. */
static void put_into_words(ask_step *step, const ask_state *state, const meaning *asked)
{
    kept_texts *texts = &step->base.texts;
    if (step->typed && ask_hides(state, asked)) {
        step->question = step->typed;
        return;
    }
    const lexicon *known = state->left.from.known;
    buffer text = {0};
    const bool is_reversed = meaning_add_text(&text, asked, known);
    step->is_opposite = is_reversed;
    const size_t question = meaning_question(&step->is_opposite, asked, known);
    step->question = texts_keep(
        texts, question == HUNCH_NONE ? buffer_text(&text) : known->deck->questions[question].text);
    if (!is_reversed && strcmp(step->question, buffer_text(&text)) != 0)
        step->wording = texts_keep(texts, buffer_text(&text));
    texts->failed |= text.failed;
    buffer_free(&text);
}

static void answer(ask_step *step, const ask_state *state, const meaning *asked)
{
    const meaning guess = meaning_of_guess(state->secret);
    step->has_won = secret_is_guessed(state->whole.deck, state->secret, asked->guess);
    asked = step->has_won ? &guess : asked;
    step->given = oracle_answer(&state->left.from, asked, state->secret);
    step->is_close = !step->has_won && asked->guess != HUNCH_NONE &&
                     asked->claims[0].kind == CLAIM_KIND &&
                     !state->left.from.known->is_too_general[asked->guess] &&
                     kinds_are_in_line(&state->whole.guesser->kinds, asked->guess, state->secret);
    if (asked->guess != HUNCH_NONE && asked->claims[0].kind == CLAIM_KIND)
        step->key = texts_keep(&step->base.texts, state->whole.deck->things[asked->guess].key);
    put_into_words(step, state, asked);
}

static hunch_status accept_question(ask_step *step, const ask_state *state, const json_t *move,
                                    hunch_error *error)
{
    char *typed;
    understanding read;
    TRY(text_tidy(&typed, field_text(move, "text"), "the question", error));
    step->typed = texts_keep(&step->base.texts, typed);
    free(typed);
    if (text_count_characters(step->typed) > LONGEST_TYPED_QUESTION)
        return FAIL(error, HUNCH_INVALID, "a question has at most %d characters",
                    LONGEST_TYPED_QUESTION);
    TRY(understand(&read, state->left.from.known, step->typed, error));
    step->base.type = ASK_QUESTION;
    step->doubt = read.doubt;
    if (read.doubt == UNDERSTOOD)
        answer(step, state, &read.asked);
    return ask_step_uses_turn(step) || state->free_moves < MOST_FREE_MOVES
               ? HUNCH_OK
               : FAIL(error, HUNCH_INVALID,
                      "I could not answer %d of your questions; choose one of mine",
                      MOST_FREE_MOVES);
}

static hunch_status accept_guess(ask_step *step, const ask_state *state, const json_t *move,
                                 hunch_error *error)
{
    size_t thing;
    const char *name = field_text(move, "name");
    TRY(match_thing(&thing, state->whole.deck, name, error));
    const meaning guess = meaning_of_guess(thing);
    if (thing == HUNCH_NONE ||
        (filter_hides_thing(&state->hidden, thing) && ask_hides(state, &guess)))
        return FAIL(error, HUNCH_INVALID, "I know no thing called \"%.80s\"", name);
    step->base.type = ASK_GUESS;
    answer(step, state, &guess);
    return HUNCH_OK;
}

/* Something true of the secret that rules out most of what is left, or else something rare. */
static hunch_status choose_fact(size_t *out, const ask_state *state, hunch_error *error)
{
    enum { AMONG_THOSE_LEFT = 4, AMONG_ALL = 30 };
    field all = {0};
    *out = field_choose_hint(&state->left, state->secret, AMONG_THOSE_LEFT);
    const hunch_status status = field_begin(&all, state->left.from, &state->hidden, error);
    if (status == HUNCH_OK && *out == HUNCH_NONE) {
        memcpy(all.is_asked, state->left.is_asked,
               state->whole.deck->question_count * sizeof *all.is_asked);
        *out = field_choose_hint(&all, state->secret, AMONG_ALL);
    }
    field_free(&all);
    return status;
}

static meaning meaning_of_initial(const char *letter)
{
    meaning told = {{{CLAIM_STARTS, .thing = HUNCH_NONE}}, 1, HUNCH_NONE};
    snprintf(told.claims->words, sizeof told.claims->words, "%s", letter);
    return told;
}

/* In a language that cannot say it, the letter is shown as the start of a word. */
static hunch_status tell_initial(ask_step *step, const ask_state *state, hunch_error *error)
{
    word_list words;
    const char *name = state->whole.deck->things[state->secret].name;
    if (!word_list_read(&words, name, strlen(name)))
        return FAIL_MEMORY(error);
    if (words.count == 0)
        return FAIL(error, HUNCH_INVALID, "I have no more hints");
    char *letter = words.spellings[0];
    letter[text_next(letter, &(int32_t){0})] = '\0';
    step->key = texts_keep(&step->base.texts, letter);
    const meaning told = meaning_of_initial(letter);
    if (state->left.from.known->words.sayings[SAY_STARTS]) {
        put_into_words(step, state, &told);
        return HUNCH_OK;
    }
    buffer start = {0};
    text_add_capitalised(&start, letter);
    buffer_add_text(&start, "…");
    step->question = texts_keep(&step->base.texts, buffer_text(&start));
    step->base.texts.failed |= start.failed;
    buffer_free(&start);
    return HUNCH_OK;
}

/* The last hint is the first letter, which comes sooner if there is no fact to tell. */
static hunch_status accept_hint(ask_step *step, const ask_state *state, hunch_error *error)
{
    size_t fact = HUNCH_NONE;
    if (state->hints == ASK_HINTS)
        return FAIL(error, HUNCH_INVALID, "you have had all the hints");
    if (state->turn_count + 1 >= state->context->setup.turns)
        return FAIL(error, HUNCH_INVALID, "a hint would use your last turn; guess instead");
    if (state->hints + 1 < ASK_HINTS)
        TRY(choose_fact(&fact, state, error));
    step->base.type = ASK_HINT;
    step->given.answer = HUNCH_YES;
    if (fact == HUNCH_NONE)
        return tell_initial(step, state, error);
    const meaning told = meaning_of_question(state->left.from.known, fact);
    put_into_words(step, state, &told);
    return HUNCH_OK;
}

static hunch_status accept_move(game_step *base, const void *opaque, unsigned place,
                                const json_t *move, hunch_error *error)
{
    (void)place;
    ask_step *step = (ask_step *)base;
    const ask_state *state = opaque;
    if (state->is_over)
        return FAIL(error, HUNCH_INVALID, GAME_OVER);
    if (field_is(move, "move", "ask"))
        return accept_question(step, state, move, error);
    if (field_is(move, "move", "guess"))
        return accept_guess(step, state, move, error);
    if (field_is(move, "move", "hint"))
        return accept_hint(step, state, error);
    base->type = ASK_GIVE_UP;
    return field_is(move, "move", "give_up")
               ? HUNCH_OK
               : FAIL(error, HUNCH_INVALID, "\"move\" must be ask, guess, hint, give_up or new");
}

/* Hunch only ever replies. */
static hunch_status advance(game_step *step, void *opaque, hunch_error *error)
{
    (void)step, (void)opaque, (void)error;
    return HUNCH_OK;
}

hunch_status ask_narrow(field *left, const ask_step *turn, hunch_error *error)
{
    const lexicon *known = left->from.known;
    understanding read = {0};
    if (turn->base.type == ASK_GUESS)
        read.asked = meaning_of_guess(deck_thing_by_key(known->deck, turn->key));
    else if (turn->base.type == ASK_HINT && turn->key)
        read.asked = meaning_of_initial(turn->key);
    else
        TRY(understand(&read, known, turn->typed ? turn->typed : turn->question, error));
    if (turn->base.type == ASK_GUESS ? read.asked.guess != HUNCH_NONE : read.doubt == UNDERSTOOD)
        field_narrow(left, &read.asked, turn->given.answer);
    return HUNCH_OK;
}

static hunch_status apply(void *opaque, const game_step *base, hunch_error *error)
{
    ask_state *state = opaque;
    const ask_step *step = state->last = (const ask_step *)base;
    state->is_over = base->type == ASK_GIVE_UP;
    size_t question = HUNCH_NONE;
    if (step->question)
        TRY(deck_match_question(&question, state->whole.deck, "", step->question, error));
    if (question != HUNCH_NONE)
        state->left.is_asked[question] = true;
    if (!ask_step_uses_turn(step)) {
        state->free_moves++;
        return HUNCH_OK;
    }
    if (!step->question)
        return FAIL(error, HUNCH_STORAGE, GAME_DAMAGED);
    if (!ARRAY_RESERVE(state->turns, state->turn_capacity, state->turn_count + 1))
        return FAIL_MEMORY(error);
    state->turns[state->turn_count++] = step;
    if (base->type == ASK_HINT)
        state->hints = step->key ? ASK_HINTS : state->hints + 1;
    state->is_over = step->has_won || state->turn_count >= state->context->setup.turns;
    return ask_narrow(&state->left, step, error);
}

static const char *undo_refusal(const void *opaque)
{
    (void)opaque;
    return TRANSLATABLE("an answer cannot be taken back");
}

static hunch_status find_result(game_result *out, void *opaque, hunch_error *error)
{
    (void)error;
    const ask_state *state = opaque;
    if (state->last && state->last->doubt == PUZZLED_BY_WORDS) {
        out->kind = RESULT_UNHEARD;
        out->learner = state->context->setup.deck;
        out->unheard = state->last->typed;
    }
    return HUNCH_OK;
}

const game_kind ASK_GAME = {
    .name = "ask",
    .options = {"deck", "key", "turns", "difficulty", "secret", "day"},
    .steps = &ASK_STEPS,
    .state_size = sizeof(ask_state),
    .thinks_long = true,
    .set_up = ask_set_up,
    .open = open_state,
    .close = ask_close,
    .accept = accept_move,
    .advance = advance,
    .apply = apply,
    .undo_refusal = undo_refusal,
    .result = find_result,
    .view = ask_view,
    .consult = ask_consult,
};
