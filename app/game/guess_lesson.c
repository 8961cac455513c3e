/* What a guessing game teaches. The lesson is saved as soon as the thing is known, and again after
 * each follow-up, so leaving at any point loses nothing. */
#include "game/guess.h"

#include "base/memory.h"
#include "deck/names.h"
#include "game/children.h"
#include "match/things.h"

hunch_status guess_add_disagreements(json_t *step, const guess_state *state, const json_t *thing,
                                     hunch_error *error)
{
    size_t subject, question;
    TRY(pack_merge(step, error, "{s:[]}", "disagreements"));
    TRY(guess_find_thing(&subject, state, thing, error));
    /* A change that accepts an earlier guess drops the turns after it. */
    const size_t turns =
        field_is(step, "move", "change") ? (size_t)field_number(step, "turn") : state->turn_count;
    for (size_t i = 0; subject != HUNCH_NONE && i < turns; i++) {
        const guess_turn *turn = &state->turns[i];
        TRY(guess_find_question(&question, state, turn->question, error));
        if (question == HUNCH_NONE)
            continue;
        hunch_answer expected = guesser_answer(state->known.guesser, subject, question);
        if (answers_disagree(turn->answer, expected))
            TRY(pack_append(json_object_get(step, "disagreements"), error, "{s:i, s:s, s:s, s:s}",
                            "turn", (int)i + 1, "question", turn->text, "answer",
                            answer_word(turn->answer), "deck", answer_word(expected)));
    }
    return HUNCH_OK;
}

/* A scratch deck checks a new entry and gives it its key, exactly as the real one will. */
static hunch_status add_new_thing(json_t *step, hunch_deck *scratch, const guess_state *state,
                                  typed_name *name, hunch_error *error)
{
    size_t kind = HUNCH_NONE;
    if (state->close_guess)
        TRY(guess_find_thing(&kind, state, state->close_guess, error));
    const deck_thing thing = match_new_thing(name, kind);
    TRY(deck_add_thing(scratch, &thing, error));
    return pack_merge(step, error, "{s:o, s:b}", "thing", guess_describe_thing(scratch, 0), "new",
                      true);
}

/* A program that does not ask which was meant must still get the thing of exactly that name, as it
 * always has, unless the answers plainly point to another. */
static size_t likeliest_namesake(const guess_state *state, const typed_name *name,
                                 const size_t *things, size_t count)
{
    static const double PLAINLY = 20;
    size_t best = name->known;
    double most = 0;
    for (const size_t *thing = things; thing < things + count; thing++) {
        const double fit = round_fit(state->round, *thing) * (*thing == name->known ? PLAINLY : 1);
        best = fit > most ? *thing : best;
        most = MAX(most, fit);
    }
    return best;
}

static hunch_status add_named(json_t *step, hunch_deck *scratch, const guess_state *state,
                              typed_name *name, bool is_exact, hunch_error *error)
{
    static const char HIDDEN[] = "something for grown-ups";
    size_t namesakes[MOST_NAMESAKES];
    name->hidden = &state->hidden;
    const size_t count = is_exact ? 0 : match_namesakes(namesakes, name);
    const size_t thing = likeliest_namesake(state, name, namesakes, count);
    if (thing == HUNCH_NONE || (is_exact && name->is_by_note))
        return add_new_thing(step, scratch, state, name, error);
    if (children_play(state->context) && deck_is_grown_up(name->deck, thing))
        return pack_merge(step, error, "{s:{s:s, s:s, s:s}, s:b}", "thing", "key", "", "name",
                          HIDDEN, "text", HIDDEN, "grown_up", true);
    /* Another player's name may hold more words than this one typed. */
    if (filter_hides_thing(&state->hidden, thing))
        return add_new_thing(step, scratch, state, name, error);
    return pack_merge(step, error, "{s:o, s:o*}", "thing", guess_describe_thing(name->deck, thing),
                      "namesakes",
                      count > 0 ? guess_show_things(name->deck, namesakes, count) : NULL);
}

static hunch_status add_thing(json_t *step, hunch_deck *scratch, const guess_state *state,
                              const json_t *move, hunch_error *error)
{
    typed_name name;
    bool is_exact = false;
    TRY(option_flag(&is_exact, move, "exact", error));
    hunch_status status = match_read(&name, state->known.deck, field_text(move, "name"), error);
    if (status == HUNCH_OK)
        status = add_named(step, scratch, state, &name, is_exact, error);
    match_free(&name);
    return status;
}

static hunch_status add_question(json_t *step, hunch_deck *scratch, const guess_state *state,
                                 const char *typed, hunch_error *error)
{
    const hunch_deck *deck = state->known.deck;
    buffer text = {0};
    hunch_status status = language_add_typed(&text, deck->language, typed, error);
    if (status == HUNCH_OK)
        status = hunch_deck_add_question(scratch, buffer_text(&text), error);
    buffer_free(&text);
    TRY(status);

    size_t known;
    const deck_question *question = scratch->questions;
    TRY(deck_match_question(&known, deck, question->key, question->text, error));
    if (known == HUNCH_NONE)
        TRY(deck_check_size(deck->thing_count + 1, deck->question_count + 1, error));
    else if (!state->hidden.questions || !state->hidden.questions[known])
        question = &deck->questions[known];
    return pack_merge(step, error, "{s:o}", "question", guess_describe_question(question));
}

static hunch_status fill_reveal(json_t *step, hunch_deck *scratch, const guess_state *state,
                                const json_t *move, hunch_error *error)
{
    const hunch_deck *deck = state->known.deck;
    const char *name = NULL, *question = NULL;
    TRY(option_text(&name, move, "name", error));
    TRY(option_text(&question, move, "question", error));
    if (!name)
        return FAIL(error, HUNCH_INVALID, "reveal needs the \"name\" of the thing");
    TRY(deck_set_language(scratch, deck->language, error));
    TRY(add_thing(step, scratch, state, move, error));
    TRY(deck_check_size(deck->thing_count + scratch->thing_count, deck->question_count, error));
    if (question) {
        hunch_answer answer;
        if (!answer_from_word(&answer, field_text(move, "answer")) || answer == HUNCH_UNKNOWN)
            return FAIL(error, HUNCH_INVALID,
                        "a \"question\" needs its \"answer\" for this thing: yes, no, probably or "
                        "probably_not");
        TRY(add_question(step, scratch, state, question, error));
        TRY(pack_merge(step, error, "{s:s}", "answer", answer_word(answer)));
    }
    return guess_add_disagreements(step, state, json_object_get(step, "thing"), error);
}

hunch_status guess_accept_reveal(json_t **step, const guess_state *state, const json_t *move,
                                 hunch_error *error)
{
    if (state->subject)
        return FAIL(error, HUNCH_INVALID, "the thing is revealed already; undo to name another");
    hunch_deck *scratch;
    TRY(pack(step, error, "{s:s}", "move", "reveal"));
    TRY(hunch_deck_new(&scratch, error));
    hunch_status status = fill_reveal(*step, scratch, state, move, error);
    hunch_deck_free(scratch);
    return status;
}

/* Only what the player typed is taught, so that withdrawing the lesson that brought a question
 * takes it away even if others have answered it since. What has merely dropped out of the base
 * during the game is not taught either. */
static bool is_taught(const guess_state *state, const json_t *entry, size_t index)
{
    const hunch_deck *deck = state->known.deck;
    if (entry == json_object_get(state->ending, "question"))
        return index == HUNCH_NONE || deck->questions[index].is_taught;
    if (entry != json_object_get(state->ending, "thing"))
        return false;
    return index == HUNCH_NONE ? field_flag(state->ending, "new") : deck->things[index].is_taught;
}

static hunch_status add_lesson_thing(json_t **answers, json_t *things, const guess_state *state,
                                     const json_t *thing, hunch_error *error)
{
    size_t index;
    TRY(guess_find_thing(&index, state, thing, error));
    TRY(pack_append(things, error, "{s:s, s:s, s:O*, s:b, s:[]}", "key", field_text(thing, "key"),
                    "name", field_text(thing, "name"), "article", json_object_get(thing, "article"),
                    "taught", is_taught(state, thing, index), "answers"));
    *answers = json_object_get(last_of(things), "answers");
    return HUNCH_OK;
}

static hunch_status add_lesson_answer(json_t *answers, const guess_state *state,
                                      const json_t *question, const char *answer,
                                      hunch_error *error)
{
    const char *key = field_text(question, "key");
    size_t index;
    /* The player's own question may be one that was asked already. The later answer stands. */
    for (index = json_array_size(answers); index-- > 0;)
        if (field_is(json_array_get(answers, index), "key", key))
            json_array_remove(answers, index);
    TRY(guess_find_question(&index, state, question, error));
    return pack_append(answers, error, "{s:s, s:s, s:s, s:b}", "key", key, "text",
                       field_text(question, "text"), "answer", answer, "taught",
                       is_taught(state, question, index));
}

/* The player's question tells the thing from the wrong guess, which so has the opposite answer. */
static hunch_status add_wrong_guess(json_t *things, const guess_state *state, hunch_error *error)
{
    const json_t *question = json_object_get(state->ending, "question");
    if (!question || !state->wrong_guess ||
        field_is(state->wrong_guess, "key", field_text(state->subject, "key")))
        return HUNCH_OK;
    json_t *answers;
    hunch_answer answer;
    answer_from_word(&answer, field_text(state->ending, "answer"));
    TRY(add_lesson_thing(&answers, things, state, state->wrong_guess, error));
    return add_lesson_answer(answers, state, question, answer_word(HUNCH_YES - answer), error);
}

static hunch_status write_lesson(json_t *things, const guess_state *state, hunch_error *error)
{
    json_t *answers;
    TRY(add_lesson_thing(&answers, things, state, state->subject, error));
    if (state->close_guess && field_flag(last_of(things), "taught"))
        TRY(pack_merge(last_of(things), error, "{s:s}", "kind_of",
                       field_text(state->close_guess, "key")));
    for (size_t i = 0; i < state->turn_count; i++) {
        const guess_turn *turn = &state->turns[i];
        if (turn->question)
            TRY(add_lesson_answer(answers, state, turn->question, answer_word(turn->answer),
                                  error));
    }
    return add_wrong_guess(things, state, error);
}

bool guess_teaches(const guess_state *state)
{
    return game_learns(state->context) && !field_flag(state->ending, "grown_up");
}

hunch_status guess_result(game_result *out, void *opaque, hunch_error *error)
{
    const guess_state *state = opaque;
    const game_context *context = state->context;
    if (state->subject ? !guess_teaches(state) : !context->has_saved)
        return HUNCH_OK;
    out->kind = RESULT_LESSON;
    out->learner = field_text(context->setup, "deck");
    out->is_first = !context->has_saved;
    out->is_undone = !state->subject;
    out->is_win = state->phase == GUESS_WON;
    if (out->is_undone)
        return HUNCH_OK;
    TRY(pack(&out->answers, error, "[]"));
    return write_lesson(out->answers, state, error);
}
