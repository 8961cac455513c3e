/* The reverse game's options, its decks and its secret. */
#include "game/ask.h"

#include "deck/foreign.h"
#include "game/children.h"
#include "match/things.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *const DIFFICULTY_NAMES[DIFFICULTIES] = {"easy", "medium", "hard"};

static hunch_status leave_out_other_topics(ask_state *state, hunch_error *error)
{
    const hunch_deck *whole = state->whole.deck, *part = state->topic.deck;
    if (!state->hidden.things)
        TRY(filter_begin(&state->hidden, whole, error));
    for (size_t thing = 0; part != whole && thing < whole->thing_count; thing++)
        state->hidden.things[thing] |=
            deck_thing_by_key(part, whole->things[thing].key) >= state->topic.base_things;
    return HUNCH_OK;
}

hunch_status ask_borrow(ask_state *state, game_context *context, hunch_error *error)
{
    const game_inputs *inputs = context->inputs;
    const game_setup *setup = &context->setup;
    const lexicon *known;
    state->context = context;
    if (setup->topic)
        TRY(inputs->sources->guesser(&state->topic, inputs, setup->topic, error));
    TRY(inputs->sources->lexicon(&known, &state->whole, inputs, setup->deck, error));
    if (!setup->topic)
        state->topic = state->whole;
    TRY(children_filter(&state->hidden, context, state->whole.deck, error));
    TRY(filter_add_foreign(&state->hidden, state->whole.deck, error));
    TRY(leave_out_other_topics(state, error));
    return field_begin(&state->left, (oracle){known, state->whole.guesser}, &state->hidden, error);
}

void ask_close(void *opaque)
{
    ask_state *state = opaque;
    field_free(&state->left);
    filter_free(&state->hidden);
    free(state->turns);
}

static hunch_status read_difficulty(game_setup *setup, const json_t *options, hunch_error *error)
{
    const char *name = DIFFICULTY_NAMES[DIFFICULTY_EASY];
    TRY(option_text(&name, options, "difficulty", error));
    for (setup->difficulty = 0; setup->difficulty < DIFFICULTIES; setup->difficulty++)
        if (strcmp(name, DIFFICULTY_NAMES[setup->difficulty]) == 0)
            return HUNCH_OK;
    return FAIL(error, HUNCH_INVALID, "\"difficulty\" must be easy, medium or hard");
}

/* Gives the number of days since 1970. Writing the date out again shows whether it was one. */
static hunch_status read_day(uint64_t *out, game_context *context, const char *given,
                             hunch_error *error)
{
    enum { DAY_SECONDS = 24 * 60 * 60 };
    struct tm date = {0};
    char written[sizeof "2027-01-02"] = "";
    const bool is_today = strcmp(given, "today") == 0;
    const time_t moment = is_today                             ? (time_t)context->inputs->now()
                          : strptime(given, "%Y-%m-%d", &date) ? timegm(&date)
                                                               : -1;
    if (moment < 0 || !gmtime_r(&moment, &date) ||
        !strftime(written, sizeof written, "%Y-%m-%d", &date) ||
        (!is_today && strcmp(written, given) != 0))
        return FAIL(error, HUNCH_INVALID,
                    "\"day\" must be \"today\", or a date such as 2027-01-31");
    context->setup.day = texts_keep(&context->setup.texts, written);
    *out = (uint64_t)moment / DAY_SECONDS;
    return HUNCH_OK;
}

/* Everyone has the same, so it owes nothing to the options or to what has been taught. */
static hunch_status draw_for_day(ask_state *state, const char *day, hunch_error *error)
{
    const hunch_deck *deck = state->whole.deck;
    const game_inputs *inputs = state->context->inputs;
    hunch_deck *base;
    uint64_t number;
    TRY(read_day(&number, state->context, day, error));
    state->context->setup.difficulty = DIFFICULTY_MEDIUM;
    TRY(inputs->sources->base(&base, inputs, state->context->setup.deck, error));
    secret_hide_unfair(&state->hidden, state->left.from.known, base);
    hunch_deck_free(base);
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        state->hidden.things[thing] |= deck_is_grown_up(deck, thing);
    TRY(field_begin(&state->left, state->left.from, &state->hidden, error));
    return secret_draw(&state->secret, &state->left,
                       (secret_terms){SIZE_MAX, DIFFICULTY_MEDIUM, true, .number = number}, error);
}

static hunch_status choose_secret(ask_state *state, const char *name, const char *day,
                                  hunch_error *error)
{
    const game_context *context = state->context;
    if (name && day)
        return FAIL(error, HUNCH_INVALID, "the thing of the day takes no \"secret\"");
    if (day)
        return draw_for_day(state, day, error);
    if (name) {
        TRY(match_thing(&state->secret, state->whole.deck, name, error));
        return state->secret == HUNCH_NONE || filter_hides_thing(&state->hidden, state->secret)
                   ? FAIL(error, HUNCH_INVALID, "this game has no thing called \"%.80s\"", name)
                   : HUNCH_OK;
    }
    /* Little is known of a taught thing, so it is drawn only in a deck that has grown by play. */
    const size_t end = state->whole.base_things > 1 ? state->whole.base_things : SIZE_MAX;
    return secret_draw(&state->secret, &state->left,
                       (secret_terms){end, context->setup.difficulty, .seed = context->seed},
                       error);
}

hunch_status ask_set_up(game_context *context, json_t *options, hunch_error *error)
{
    game_setup *setup = &context->setup;
    const char *deck = "things", *name = NULL, *day = NULL;
    deck_terms terms;
    TRY(game_open_deck(&terms, &deck, context, options, error));
    int64_t turns = MIN(terms.turns, context->inputs->most_asking_turns);
    TRY(option_number(&turns, options, "turns", 1, context->inputs->most_asking_turns, error));
    TRY(option_text(&name, options, "secret", error));
    TRY(option_text(&day, options, "day", error));
    TRY(read_difficulty(setup, options, error));
    setup->turns = (unsigned)turns;
    setup->topic = terms.whole ? texts_keep(&setup->texts, deck) : NULL;
    setup->deck = texts_keep(&setup->texts, terms.whole ? terms.whole : deck);
    TRY(children_set_up(context, options, setup->deck, context->player, error));

    ask_state state = {0};
    hunch_status status = ask_borrow(&state, context, error);
    if (status == HUNCH_OK)
        status = choose_secret(&state, name, day, error);
    if (status == HUNCH_OK) {
        setup->secret_key = texts_keep(&setup->texts, state.whole.deck->things[state.secret].key);
        /* The next game is an ordinary one. */
        json_object_del(options, "day");
        json_object_del(options, "secret");
    }
    ask_close(&state);
    return status == HUNCH_NOT_FOUND ? HUNCH_INVALID : status;
}
