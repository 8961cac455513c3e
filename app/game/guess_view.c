/* What the player of a guessing game sees. */
#include "game/guess.h"

#include "game/shown_things.h"

#include "base/text.h"
#include "match/things.h"

#include <hunch/duel.h>

/* After yes to the question "Is it a bird?", the guess must not sound like that question again. */
static bool repeats_a_question(const guess_state *state, const char *phrase)
{
    buffer guess = {0};
    buffer_format(&guess, translated_in(&state->context->inputs->words, "Is it %s?"), phrase);
    bool repeats = false;
    for (size_t i = 0; i < state->turn_count && !repeats; i++)
        repeats = state->turns[i].question &&
                  text_same(state->turns[i].question->text, buffer_text(&guess));
    buffer_free(&guess);
    return repeats;
}

static void add_guess(buffer *view, const guess_state *state)
{
    guess_thing shown = state->prompt->thing;
    buffer phrase = {0};
    if (repeats_a_question(state, shown.text)) {
        buffer_format(&phrase, translated_in(&state->context->inputs->words, "simply %s"),
                      shown.text);
        shown.text = buffer_text(&phrase);
    }
    guess_show_thing(view, "guess", &shown);
    view->failed |= phrase.failed;
    buffer_free(&phrase);
}

static void add_question(buffer *view, const guess_state *state)
{
    json_open_object(view, "question");
    json_put_text(view, "text", state->prompt->question.text);
    json_put_text(view, "wording", state->prompt->question.wording);
    json_close_object(view);
    if (state->subject)
        json_put_number(view, "follow_up", state->follow_ups + 1);
}

hunch_status guess_view(buffer *view, void *opaque, unsigned place, hunch_error *error)
{
    static const char *const states[] = {[GUESS_QUESTION] = "question",
                                         [GUESS_GUESS] = "guess",
                                         [GUESS_STUMPED] = "stumped",
                                         [GUESS_WON] = "won",
                                         [GUESS_TAUGHT] = "taught"};
    (void)place, (void)error;
    guess_state *state = opaque;
    const game_setup *setup = &state->context->setup;
    bool awaits_turn = !state->subject && state->phase != GUESS_STUMPED;

    json_put_text(view, "state", states[state->phase]);
    json_put_number(view, "turn", state->turns_played + awaits_turn);
    json_put_chance(view, "confidence", hunch_round_confidence(state->round));
    if (state->phase == GUESS_GUESS)
        add_guess(view, state);
    if (state->phase == GUESS_QUESTION)
        add_question(view, state);
    json_put_text(view, "deck", setup->deck);
    json_put_text(view, "language", state->known.deck->language);
    json_put_number(view, "turns", setup->turns);
    json_put_number(view, "guesses_left", round_guesses_left(state->round));
    json_put_text(view, "think_of", state->known.deck->think_of);
    view_add_learning(view, state->context, state->subject != NULL);
    json_put_if_true(view, "player_won", state->player_won);
    if (state->subject) {
        guess_show_thing(view, "thing", state->subject);
        json_put_flag(view, "new", state->ending->is_new);
        guess_show_ending(view, state->ending);
    } else if (state->wrong_guess) {
        guess_show_thing(view, "wrong_guess", state->wrong_guess);
    }
    json_open_array(view, "answers");
    buffer_add(view, state->answers.bytes, state->answers.size);
    json_close_array(view);
    return HUNCH_OK;
}

enum { MOST_LISTED = 6 };

static void show_deck_things(buffer *out, const char *name, const hunch_deck *deck,
                             const size_t *things, size_t count)
{
    json_open_array(out, name);
    for (size_t i = 0; i < count; i++)
        show_deck_thing(out, NULL, deck, things[i]);
    json_close_array(out);
}

static void add_candidates(buffer *reply, guess_state *state)
{
    hunch_candidate leaders[MOST_LISTED];
    const size_t count = hunch_round_candidates(state->round, leaders, MOST_LISTED);
    json_open_array(reply, "candidates");
    for (size_t i = 0; i < count; i++) {
        json_open_object(reply, NULL);
        show_deck_thing(reply, "thing", state->known.deck, leaders[i].thing);
        json_put_chance(reply, "chance", leaders[i].chance);
        json_close_object(reply);
    }
    json_close_array(reply);
}

static void add_matches(buffer *reply, const typed_name *name)
{
    const hunch_deck *deck = name->deck;
    size_t completions[MOST_COMPLETIONS], namesakes[MOST_NAMESAKES];
    const size_t count = match_completions(completions, name),
                 sharing = match_namesakes(namesakes, name);
    const size_t slip = sharing ? HUNCH_NONE : match_slip(name);
    show_deck_things(reply, "completions", deck, completions, count);
    if (name->known != HUNCH_NONE && !filter_hides_thing(name->hidden, name->known))
        show_deck_thing(reply, "known", deck, name->known);
    if (slip != HUNCH_NONE)
        show_deck_thing(reply, "near_miss", deck, slip);
    if (sharing > 0)
        show_deck_things(reply, "namesakes", deck, namesakes, sharing);
}

/* Half-typed text is no error here: it is only marked as one that a reveal would refuse. */
static hunch_status add_names(buffer *reply, const guess_state *state, const char *typed,
                              hunch_error *error)
{
    typed_name name;
    const hunch_status status = match_read(&name, state->known.deck, typed, error);
    name.hidden = &state->hidden;
    if (status == HUNCH_OK) {
        add_matches(reply, &name);
    } else {
        show_deck_things(reply, "completions", state->known.deck, NULL, 0);
        json_put_flag(reply, "refused", true);
    }
    match_free(&name);
    return status == HUNCH_NO_MEMORY ? status : HUNCH_OK;
}

/* {"candidates": true} gives the leading things, and {"cast": true} all of a small deck's. {"name":
 * "gir"} gives "completions", and the thing that is "known" by that name or else perhaps a
 * "near_miss", and any "namesakes". */
hunch_status guess_consult(buffer *reply, void *opaque, const json_t *request, hunch_error *error)
{
    guess_state *state = opaque;
    if (field_flag(request, "cast"))
        show_cast(reply, &state->known, &state->hidden);
    else if (field_flag(request, "candidates"))
        add_candidates(reply, state);
    else if (json_object_get(request, "words"))
        return FAIL(error, HUNCH_INVALID, "only Guess Who has that to look up");
    else
        return add_names(reply, state, field_text(request, "name"), error);
    return HUNCH_OK;
}
