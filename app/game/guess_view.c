/* What the player of a guessing game sees. */
#include "game/guess.h"

#include "base/text.h"
#include "match/things.h"

#include <hunch/duel.h>

#include <string.h>

/* After yes to the question "Is it a bird?", the guess must not sound like that question again. */
static bool repeats_a_question(const guess_state *state, const char *phrase)
{
    for (size_t i = 0; i < state->turn_count; i++) {
        const guess_turn *turn = &state->turns[i];
        const char *rest = turn->question ? text_after(turn->question->text, "Is it ") : NULL;
        if (rest && (rest = text_after(rest, phrase)) && strcmp(rest, "?") == 0)
            return true;
    }
    return false;
}

static hunch_status add_guess(json_t *view, const guess_state *state, hunch_error *error)
{
    const char *phrase = state->prompt->thing.text;
    TRY(pack_merge(view, error, "{s:o}", "guess", guess_show_thing(&state->prompt->thing)));
    return repeats_a_question(state, phrase) ? pack_merge(json_object_get(view, "guess"), error,
                                                          "{s:s+}", "text", "simply ", phrase)
                                             : HUNCH_OK;
}

static hunch_status add_prompt(json_t *view, const guess_state *state, hunch_error *error)
{
    if (state->phase == GUESS_GUESS)
        return add_guess(view, state, error);
    if (state->phase != GUESS_QUESTION)
        return HUNCH_OK;
    TRY(pack_merge(view, error, "{s:{s:s, s:s*}}", "question", "text", state->prompt->question.text,
                   "wording", state->prompt->question.wording));
    return state->subject
               ? pack_merge(view, error, "{s:i}", "follow_up", (int)state->follow_ups + 1)
               : HUNCH_OK;
}

static hunch_status add_ending(json_t *view, const guess_state *state, hunch_error *error)
{
    TRY(pack_merge(view, error, "{s:o, s:b}", "thing", guess_show_thing(state->subject), "new",
                   state->ending->is_new));
    return guess_show_ending(view, state->ending, error);
}

hunch_status guess_view(json_t *view, void *opaque, unsigned place, hunch_error *error)
{
    static const char *const states[] = {[GUESS_QUESTION] = "question",
                                         [GUESS_GUESS] = "guess",
                                         [GUESS_STUMPED] = "stumped",
                                         [GUESS_WON] = "won",
                                         [GUESS_TAUGHT] = "taught"};
    (void)place;
    guess_state *state = opaque;
    const game_setup *setup = &state->context->setup;
    bool awaits_turn = !state->subject && state->phase != GUESS_STUMPED;

    TRY(pack_merge(view, error, "{s:s, s:i, s:o}", "state", states[state->phase], "turn",
                   (int)state->turns_played + awaits_turn, "confidence",
                   json_chance(hunch_round_confidence(state->round))));
    TRY(add_prompt(view, state, error));
    TRY(pack_merge(view, error, "{s:s, s:s, s:i, s:i}", "deck", setup->deck, "language",
                   state->known.deck->language, "turns", (int)setup->turns, "guesses_left",
                   (int)round_guesses_left(state->round)));
    TRY(pack_merge(view, error, "{s:s*}", "think_of", state->known.deck->think_of));
    TRY(view_add_learning(view, state->context, state->subject != NULL, error));
    if (state->player_won)
        TRY(pack_merge(view, error, "{s:b}", "player_won", true));
    if (state->subject)
        TRY(add_ending(view, state, error));
    else if (state->wrong_guess)
        TRY(pack_merge(view, error, "{s:o}", "wrong_guess", guess_show_thing(state->wrong_guess)));
    return pack_merge(view, error, "{s:o}", "answers", json_written_array(&state->answers));
}

enum { MOST_LISTED = 6 };

static json_t *show_deck_thing(const hunch_deck *deck, size_t thing)
{
    kept_texts texts = {0};
    const guess_thing copy = guess_copy_thing(&texts, deck, thing);
    json_t *shown = texts.failed ? NULL : guess_show_thing(&copy);
    texts_free(&texts);
    return shown;
}

static json_t *show_deck_things(const hunch_deck *deck, const size_t *things, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; list && i < count; i++) {
        if (json_array_append_new(list, show_deck_thing(deck, things[i]))) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static hunch_status add_candidates(json_t *reply, guess_state *state, hunch_error *error)
{
    leading_thing leaders[MOST_LISTED];
    const size_t count = round_leaders(leaders, MOST_LISTED, state->round);
    TRY(pack_merge(reply, error, "{s:[]}", "candidates"));
    for (size_t i = 0; i < count; i++)
        TRY(pack_append(json_object_get(reply, "candidates"), error, "{s:o, s:o}", "thing",
                        show_deck_thing(state->known.deck, leaders[i].thing), "chance",
                        json_chance(leaders[i].chance)));
    return HUNCH_OK;
}

static hunch_status add_traits(json_t *shown, const guess_state *state, size_t thing,
                               hunch_error *error)
{
    const hunch_deck *deck = state->known.deck;
    TRY(pack_merge(shown, error, "{s:[]}", "traits"));
    for (size_t question = 0; question < state->known.base_questions; question++)
        if (!deck->questions[question].is_grown_up &&
            guesser_answer(state->known.guesser, thing, question) > HUNCH_UNKNOWN)
            TRY(pack_append(json_object_get(shown, "traits"), error, "s",
                            deck->questions[question].key));
    return HUNCH_OK;
}

/* A player has to see the faces to think of one. A deck that is too large for a board has none. */
static hunch_status add_cast(json_t *reply, const guess_state *state, hunch_error *error)
{
    const size_t count = state->known.base_things;
    TRY(pack_merge(reply, error, "{s:[]}", "cast"));
    json_t *cast = json_object_get(reply, "cast");
    for (size_t thing = 0; count <= HUNCH_MAX_FACES && thing < count; thing++) {
        if (filter_hides_thing(&state->hidden, thing))
            continue;
        TRY(pack_append(cast, error, "o", show_deck_thing(state->known.deck, thing)));
        TRY(add_traits(last_of(cast), state, thing, error));
    }
    return HUNCH_OK;
}

static hunch_status add_matches(json_t *reply, const typed_name *name, hunch_error *error)
{
    const hunch_deck *deck = name->deck;
    size_t completions[MOST_COMPLETIONS], namesakes[MOST_NAMESAKES];
    const size_t count = match_completions(completions, name),
                 sharing = match_namesakes(namesakes, name);
    const size_t slip = sharing ? HUNCH_NONE : match_slip(name);
    const bool is_shown =
        name->known != HUNCH_NONE && !filter_hides_thing(name->hidden, name->known);
    return pack_merge(reply, error, "{s:o*, s:o*, s:o*, s:o}", "known",
                      is_shown ? show_deck_thing(deck, name->known) : NULL, "near_miss",
                      slip == HUNCH_NONE ? NULL : show_deck_thing(deck, slip), "namesakes",
                      sharing > 0 ? show_deck_things(deck, namesakes, sharing) : NULL,
                      "completions", show_deck_things(deck, completions, count));
}

/* Half-typed text is no error here: it is only marked as one that a reveal would refuse. */
static hunch_status add_names(json_t *reply, const guess_state *state, const char *typed,
                              hunch_error *error)
{
    typed_name name;
    TRY(pack_merge(reply, error, "{s:[]}", "completions"));
    hunch_status status = match_read(&name, state->known.deck, typed, error);
    name.hidden = &state->hidden;
    if (status == HUNCH_OK)
        status = add_matches(reply, &name, error);
    else if (status != HUNCH_NO_MEMORY)
        status = pack_merge(reply, error, "{s:b}", "refused", true);
    match_free(&name);
    return status;
}

/* {"candidates": true} gives the leading things, and {"cast": true} all of a small deck's. {"name":
 * "gir"} gives "completions", and the thing that is "known" by that name or else perhaps a
 * "near_miss", and any "namesakes". */
hunch_status guess_consult(json_t *reply, void *opaque, const json_t *request, hunch_error *error)
{
    guess_state *state = opaque;
    if (field_flag(request, "cast"))
        return add_cast(reply, state, error);
    return field_flag(request, "candidates")
               ? add_candidates(reply, state, error)
               : add_names(reply, state, field_text(request, "name"), error);
}
