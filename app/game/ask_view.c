/* What the reverse game shows. Until the end, all of it follows from the questions and their
 * answers, so it tells no more of the secret than they do. */
#include "game/ask.h"

#include "base/ranking.h"
#include "game/shown_things.h"

#include <stdlib.h>
#include <strings.h>

enum { NEAR_SHOWN = 3, IDEAS_SHOWN = 4, MOST_CANDIDATES = 12, FEWEST_CANDIDATES = 4 };

static hunch_status add_near(buffer *view, const ask_state *state, hunch_error *error)
{
    const char *typed = state->last->typed;
    understanding read;
    buffer text = {0};
    TRY(understand(&read, state->left.from.known, typed, error));
    json_open_array(view, "near");
    for (size_t i = 0, shown = 0; i < read.near_count && shown < NEAR_SHOWN; i++) {
        buffer_resize(&text, 0);
        meaning_add_text(&text, &read.near[i], state->left.from.known);
        if (ask_hides(state, &read.near[i]) ||
            field_is_named_in(&state->left, buffer_text(&text), typed))
            continue;
        json_put_text(view, NULL, buffer_text(&text));
        shown++;
    }
    json_close_array(view);
    view->failed |= text.failed;
    buffer_free(&text);
    return HUNCH_OK;
}

static void add_ideas(buffer *view, const ask_state *state)
{
    size_t ideas[MOST_IDEAS];
    const size_t count = field_list_ideas(ideas, &state->left);
    json_open_array(view, "ideas");
    for (size_t i = 0, shown = 0; i < count && shown < IDEAS_SHOWN; i++) {
        const char *text = state->whole.deck->questions[ideas[i]].text;
        if (field_is_named_in(&state->left, text, ""))
            continue;
        json_put_text(view, NULL, text);
        shown++;
    }
    json_close_array(view);
}

/* The question that would have left fewest at worst, of those that a sample suggests. */
static size_t find_best(size_t *at_worst, const field *left)
{
    enum { WEIGHED = 6 };
    size_t ideas[MOST_IDEAS], best = HUNCH_NONE;
    const size_t count = field_list_ideas(ideas, left);
    *at_worst = left->count;
    for (size_t i = 0; i < MIN(count, WEIGHED); i++) {
        const meaning asked = meaning_of_question(left->from.known, ideas[i]);
        const size_t own = field_left_at_worst(left, &asked);
        best = own < *at_worst ? ideas[i] : best;
        *at_worst = MIN(own, *at_worst);
    }
    return best;
}

/* A question was better if even its worst answer leaves clearly fewer than the player's one did. */
static hunch_status review_turn(buffer *view, field *left, const ask_step *turn, hunch_error *error)
{
    size_t at_worst;
    const size_t best = find_best(&at_worst, left);
    TRY(ask_narrow(left, turn, error));
    const size_t count = turn->has_won ? 1 : MAX(left->count, 1);
    json_put_number(view, "left", (int64_t)count);
    if (best != HUNCH_NONE && turn->base.type != ASK_HINT && 5 * at_worst <= 4 * count) {
        json_open_object(view, "better");
        json_put_text(view, "question", left->from.known->deck->questions[best].text);
        json_put_number(view, "left", (int64_t)at_worst);
        json_close_object(view);
    }
    return HUNCH_OK;
}

static hunch_status add_review(buffer *view, const ask_state *state, hunch_error *error)
{
    field left = {0};
    hunch_status status = field_begin(&left, state->left.from, &state->hidden, error);
    json_put_number(view, "things", (int64_t)left.count);
    json_open_array(view, "review");
    for (size_t i = 0; status == HUNCH_OK && i < state->turn_count; i++) {
        json_open_object(view, NULL);
        json_put_number(view, "turn", (int64_t)i + 1);
        status = review_turn(view, &left, state->turns[i], error);
        json_close_object(view);
    }
    json_close_array(view);
    field_free(&left);
    return status;
}

/* It has no words, so it is the same in any language, and no answer in it has its question. */
static void add_share(buffer *view, const ask_state *state)
{
    enum { ROW = 10 };
    static const char *const marks[] = {"🟥", "🟥", "🟨", "🟩", "🟩"};
    const game_setup *setup = &state->context->setup;
    buffer text = {0};
    buffer_format(&text, "Hunch %s%s", setup->day ? setup->day : "", setup->day ? " " : "");
    if (state->last->has_won)
        buffer_format(&text, "%zu/%u", state->turn_count, setup->turns);
    else
        buffer_format(&text, "✗/%u", setup->turns);
    for (size_t i = 0; i < state->turn_count; i++) {
        const ask_step *turn = state->turns[i];
        buffer_format(&text, "%s%s", i % ROW ? "" : "\n",
                      turn->has_won                 ? "🎯"
                      : turn->base.type == ASK_HINT ? "💡"
                                                    : marks[turn->given.answer]);
    }
    json_put_text(view, "share", buffer_text(&text));
    view->failed |= text.failed;
    buffer_free(&text);
}

static void add_answers(buffer *view, const ask_state *state)
{
    json_open_array(view, "answers");
    for (size_t i = 0; i < state->turn_count; i++) {
        json_open_object(view, NULL);
        json_put_number(view, "turn", (int64_t)i + 1);
        ask_step_show(view, state->turns[i]);
        json_put_if_true(view, "hint", state->turns[i]->base.type == ASK_HINT);
        json_close_object(view);
    }
    json_close_array(view);
}

hunch_status ask_view(buffer *view, void *opaque, unsigned place, hunch_error *error)
{
    (void)place;
    const ask_state *state = opaque;
    const game_setup *setup = &state->context->setup;
    const ask_step *last = state->last;
    json_put_text(view, "state", !state->is_over ? "ask" : last->has_won ? "won" : "lost");
    json_put_text(view, "deck", setup->topic ? setup->topic : setup->deck);
    json_put_text(view, "language", state->whole.deck->language);
    json_put_text(view, "think_of", state->topic.deck->think_of);
    json_put_text(view, "difficulty", DIFFICULTY_NAMES[setup->difficulty]);
    json_put_text(view, "day", setup->day);
    json_put_number(view, "turn", (int64_t)state->turn_count + !state->is_over);
    json_put_number(view, "turns", setup->turns);
    json_put_number(view, "hints_left", ASK_HINTS - (int64_t)state->hints);
    add_answers(view, state);
    if (last && last->base.type != ASK_GIVE_UP) {
        json_open_object(view, "reply");
        ask_step_show(view, last);
        json_put_if_true(view, "hint", last->base.type == ASK_HINT);
        if (last->doubt && last->typed)
            TRY(add_near(view, state, error));
        json_close_object(view);
    }
    if (!state->is_over) {
        add_ideas(view, state);
        return HUNCH_OK;
    }
    show_deck_thing(view, "secret", state->whole.deck, state->secret);
    add_share(view, state);
    return add_review(view, state, error);
}

static bool is_earlier_by_name(const void *item, const void *other, const void *context)
{
    const deck_thing *things = context;
    return strcasecmp(things[((const ranked *)item)->index].name,
                      things[((const ranked *)other)->index].name) < 0;
}

static size_t guessed_at(const ask_state *state, size_t turn)
{
    const ask_step *step = state->turns[turn];
    return step->key && step->base.type != ASK_HINT
               ? deck_thing_by_key(state->whole.deck, step->key)
               : HUNCH_NONE;
}

/* A wrong guess is not replaced by another near miss, or guessing might never end. */
static size_t count_candidates(const ask_state *state)
{
    size_t fewest = FEWEST_CANDIDATES;
    for (size_t turn = 0; turn < state->turn_count && fewest > 1; turn++)
        fewest -= guessed_at(state, turn) != HUNCH_NONE &&
                  !state->left.from.known->is_too_general[guessed_at(state, turn)];
    return MIN(MAX(state->left.count, fewest), MOST_CANDIDATES);
}

/* Those that have fitted the answers for longest come first, and then the popular. So near misses
 * make up a short list, which would otherwise name the secret alone. */
static hunch_status rank_candidates(ranked *out, size_t *count, const ask_state *state,
                                    hunch_error *error)
{
    const lexicon *known = state->left.from.known;
    int64_t *lasted = array_new(known->deck->thing_count, sizeof *lasted);
    field left = {0};
    hunch_status status =
        lasted ? field_begin(&left, state->left.from, &state->hidden, error) : FAIL_MEMORY(error);
    for (size_t turn = 0; status == HUNCH_OK && turn <= state->turn_count; turn++) {
        for (size_t i = 0; i < left.count; i++)
            lasted[left.things[i]]++;
        if (turn < state->turn_count)
            status = ask_narrow(&left, state->turns[turn], error);
    }
    for (size_t turn = 0; status == HUNCH_OK && turn < state->turn_count; turn++) {
        const size_t guessed = guessed_at(state, turn);
        if (guessed != HUNCH_NONE)
            lasted[guessed] = 0;
    }
    for (size_t thing = 0; status == HUNCH_OK && thing < known->deck->thing_count; thing++)
        if (lasted[thing] > 0)
            rank_offer(
                out, count, count_candidates(state),
                (ranked){lasted[thing] << FAME_BITS | thing_fame(&known->deck->things[thing]),
                         thing});
    field_free(&left);
    free(lasted);
    return status;
}

hunch_status ask_consult(buffer *reply, void *opaque, const json_t *request, hunch_error *error)
{
    const ask_state *state = opaque;
    ranked best[MOST_CANDIDATES], by_name[MOST_CANDIDATES];
    size_t count = 0, sorted = 0;
    if (field_flag(request, "cast")) {
        show_cast(reply, &state->whole, &state->hidden);
        return HUNCH_OK;
    }
    if (!field_flag(request, "candidates"))
        return FAIL(error, HUNCH_INVALID, "this game has only its cast and candidates to look up");
    TRY(rank_candidates(best, &count, state, error));
    for (size_t i = 0; i < count; i++)
        rank_offer_by(by_name, &sorted, MOST_CANDIDATES, &best[i], sizeof *best, is_earlier_by_name,
                      state->whole.deck->things);
    json_open_array(reply, "candidates");
    for (size_t i = 0; i < sorted; i++)
        show_deck_thing(reply, NULL, state->whole.deck, by_name[i].index);
    json_close_array(reply);
    return HUNCH_OK;
}
