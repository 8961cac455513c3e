/* What the player of a guessing game sees. */
#include "game/guess.h"

#include "deck/names.h"

static json_t *show_thing(const json_t *thing)
{
    return json_pack("{s:s, s:s, s:O*, s:O*, s:O*}", "name", field_text(thing, "name"), "text",
                     field_text(thing, "text"), "emoji", json_object_get(thing, "emoji"),
                     "description", json_object_get(thing, "description"), "picture",
                     json_object_get(thing, "picture"));
}

static hunch_status add_prompt(json_t *view, const guess_state *state, hunch_error *error)
{
    if (state->phase == GUESS_GUESS)
        return pack_merge(view, error, "{s:o}", "guess", show_thing(state->prompt));
    if (state->phase != GUESS_QUESTION)
        return HUNCH_OK;
    TRY(pack_merge(view, error, "{s:{s:s}}", "question", "text",
                   field_text(state->prompt, "text")));
    return state->subject
               ? pack_merge(view, error, "{s:i}", "follow_up", (int)state->follow_ups + 1)
               : HUNCH_OK;
}

static hunch_status add_ending(json_t *view, const guess_state *state, hunch_error *error)
{
    return pack_merge(view, error, "{s:o, s:b, s:O}", "thing", show_thing(state->subject), "new",
                      field_flag(state->ending, "new"), "disagreements",
                      json_object_get(state->ending, "disagreements"));
}

hunch_status guess_view(json_t *view, void *opaque, unsigned seat, hunch_error *error)
{
    static const char *const states[] = {[GUESS_QUESTION] = "question",
                                         [GUESS_GUESS] = "guess",
                                         [GUESS_STUMPED] = "stumped",
                                         [GUESS_WON] = "won",
                                         [GUESS_TAUGHT] = "taught"};
    (void)seat;
    guess_state *state = opaque;
    const json_t *setup = state->context->setup;
    bool awaits_turn = !state->subject && state->phase != GUESS_STUMPED;

    TRY(pack_merge(view, error, "{s:s, s:i, s:o}", "state", states[state->phase], "turn",
                   (int)state->turns_played + awaits_turn, "confidence",
                   json_chance(hunch_round_confidence(state->round))));
    TRY(add_prompt(view, state, error));
    TRY(pack_merge(view, error, "{s:s, s:s, s:i, s:i}", "deck", field_text(setup, "deck"),
                   "language", state->known->deck->language, "turns",
                   (int)field_number(setup, "turns"), "guesses_left",
                   (int)round_guesses_left(state->round)));
    TRY(view_add_learning(view, state->context, state->subject != NULL, error));
    if (state->player_won)
        TRY(pack_merge(view, error, "{s:b}", "player_won", true));
    if (state->subject)
        TRY(add_ending(view, state, error));
    else if (state->wrong_guess)
        TRY(pack_merge(view, error, "{s:o}", "wrong_guess", show_thing(state->wrong_guess)));
    return pack_merge(view, error, "{s:o}", "answers", json_written_array(&state->answers));
}

enum { MOST_LISTED = 6 };

static json_t *show_deck_thing(const hunch_deck *deck, size_t thing)
{
    json_t *described = guess_describe_thing(deck, thing);
    json_t *shown = described ? show_thing(described) : NULL;
    json_decref(described);
    return shown;
}

static hunch_status add_candidates(json_t *reply, guess_state *state, hunch_error *error)
{
    leading_thing leaders[MOST_LISTED];
    const size_t count = round_leaders(leaders, MOST_LISTED, state->round);
    TRY(pack_merge(reply, error, "{s:[]}", "candidates"));
    for (size_t i = 0; i < count; i++)
        TRY(pack_append(json_object_get(reply, "candidates"), error, "{s:o, s:o}", "thing",
                        show_deck_thing(state->known->deck, leaders[i].thing), "chance",
                        json_chance(leaders[i].chance)));
    return HUNCH_OK;
}

static hunch_status add_names(json_t *reply, const hunch_deck *deck, const char *typed,
                              hunch_error *error)
{
    size_t known, near_miss, completions[MOST_LISTED], count = MOST_LISTED;
    TRY(hunch_deck_find_thing(&known, deck, typed, error));
    TRY(deck_near_miss(&near_miss, deck, typed, error));
    TRY(deck_complete(completions, &count, deck, typed, error));
    TRY(pack_merge(reply, error, "{s:o*, s:o*, s:[]}", "known",
                   known == HUNCH_NONE ? NULL : show_deck_thing(deck, known), "near_miss",
                   near_miss == HUNCH_NONE ? NULL : show_deck_thing(deck, near_miss),
                   "completions"));
    for (size_t i = 0; i < count; i++)
        TRY(pack_append(json_object_get(reply, "completions"), error, "o",
                        show_deck_thing(deck, completions[i])));
    return HUNCH_OK;
}

/* {"candidates": true} gives the leading things. {"name": "gir"} gives "completions", and the
 * thing that is "known" by that name or else perhaps a "near_miss". */
hunch_status guess_consult(json_t *reply, void *opaque, const json_t *request, hunch_error *error)
{
    guess_state *state = opaque;
    return field_flag(request, "candidates")
               ? add_candidates(reply, state, error)
               : add_names(reply, state->known->deck, field_text(request, "name"), error);
}
