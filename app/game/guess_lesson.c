/* What a guessing game teaches. The lesson is saved as soon as the thing is known, and again after
 * each follow-up, so leaving at any point loses nothing. */
#include "game/guess.h"

#include "base/headings.h"
#include "base/memory.h"
#include "deck/edit.h"
#include "deck/foreign.h"
#include "deck/names.h"
#include "game/children.h"
#include "match/things.h"

#include <string.h>

hunch_status guess_add_disagreements(guess_step *step, const guess_state *state,
                                     const guess_thing *thing, hunch_error *error)
{
    size_t subject, question;
    TRY(guess_find_thing(&subject, state, thing, error));
    /* A change that accepts an earlier guess drops the turns after it. */
    const size_t turns = step->base.type == STEP_CHANGE ? step->turn : state->turn_count;
    step->disagreements = texts_new_array(&step->base.texts, turns, sizeof *step->disagreements);
    if (!step->disagreements)
        return FAIL_MEMORY(error);
    for (size_t i = 0; subject != HUNCH_NONE && i < turns; i++) {
        const guess_turn *turn = &state->turns[i];
        if (!turn->question)
            continue;
        TRY(guess_find_question(&question, state, turn->question, error));
        if (question == HUNCH_NONE)
            continue;
        hunch_answer expected = guesser_answer(state->known.guesser, subject, question);
        if (answers_disagree(turn->reply.answer, expected))
            step->disagreements[step->disagreement_count++] = (guess_disagreement){
                .turn = i + 1,
                .question = texts_keep(&step->base.texts, turn->question->text),
                .given = turn->reply.answer,
                .expected = expected};
    }
    return HUNCH_OK;
}

/* What is typed in a translated game is stored with its language's mark, which its key has too. */
static const char *marked(kept_texts *texts, const guess_state *state, const char *typed)
{
    buffer text = {0};
    foreign_add_marked(&text, typed, state->known.deck->language);
    const char *kept = texts_keep(texts, buffer_text(&text));
    texts->failed |= text.failed;
    buffer_free(&text);
    return kept ? kept : "";
}

/* A scratch deck checks a new entry, exactly as the real one will. */
static hunch_status add_new_thing(guess_step *step, hunch_deck *scratch, const guess_state *state,
                                  typed_name *name, hunch_error *error)
{
    size_t kind = HUNCH_NONE;
    if (state->close_guess)
        TRY(guess_find_thing(&kind, state, state->close_guess, error));
    const deck_thing thing = match_new_thing(name, kind);
    TRY(deck_add_thing(scratch, &thing, error));
    step->thing = guess_copy_thing(&step->base.texts, scratch, 0);
    step->is_new = true;
    if (lent_is_translated(&state->known))
        TRY(hunch_deck_add_thing(scratch, marked(&step->base.texts, state, thing.name), error));
    const char *stored = scratch->things[scratch->thing_count - 1].name;
    char *key = deck_new_thing_key(state->known.guesser->deck, stored);
    if (!key)
        return FAIL_MEMORY(error);
    step->thing.key = texts_keep(&step->base.texts, key);
    free(key);
    return HUNCH_OK;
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

static hunch_status add_named(guess_step *step, hunch_deck *scratch, const guess_state *state,
                              typed_name *name, bool is_exact, hunch_error *error)
{
    size_t namesakes[MOST_NAMESAKES];
    name->hidden = &state->hidden;
    const size_t count = is_exact ? 0 : match_namesakes(namesakes, name);
    const size_t thing = likeliest_namesake(state, name, namesakes, count);
    if (thing == HUNCH_NONE || (is_exact && name->is_by_note))
        return add_new_thing(step, scratch, state, name, error);
    if (children_play(state->context) && deck_is_grown_up(name->deck, thing)) {
        const char *veil = translated_in(&state->context->inputs->words, "something for grown-ups");
        step->thing = (guess_thing){.key = "", .name = veil, .text = veil};
        step->is_grown_up = true;
        return HUNCH_OK;
    }
    /* Another player's name may hold more words than this one typed. */
    if (filter_hides_thing(&state->hidden, thing))
        return add_new_thing(step, scratch, state, name, error);
    step->thing = guess_copy_thing(&step->base.texts, name->deck, thing);
    step->namesakes = texts_new_array(&step->base.texts, count, sizeof *step->namesakes);
    if (!step->namesakes)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < count; i++)
        step->namesakes[step->namesake_count++] =
            guess_copy_thing(&step->base.texts, name->deck, namesakes[i]);
    return HUNCH_OK;
}

static hunch_status add_thing(guess_step *step, hunch_deck *scratch, const guess_state *state,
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

static hunch_status add_question(guess_step *step, hunch_deck *scratch, const guess_state *state,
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
    step->question = guess_copy_question(&step->base.texts, question);
    if (question != scratch->questions || !lent_is_translated(&state->known))
        return HUNCH_OK;
    TRY(hunch_deck_add_question(scratch, marked(&step->base.texts, state, question->text), error));
    step->question.key = texts_keep(&step->base.texts, scratch->questions[1].key);
    return HUNCH_OK;
}

static hunch_status fill_reveal(guess_step *step, hunch_deck *scratch, const guess_state *state,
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
    TRY(deck_check_size(deck->thing_count + step->is_new, deck->question_count, error));
    if (question) {
        hunch_answer answer;
        if (!answer_from_word(&answer, field_text(move, "answer")) || answer == HUNCH_UNKNOWN)
            return FAIL(error, HUNCH_INVALID,
                        "a \"question\" needs its \"answer\" for this thing: yes, no, probably or "
                        "probably_not");
        TRY(add_question(step, scratch, state, question, error));
        step->reply.answer = answer;
    }
    return guess_add_disagreements(step, state, &step->thing, error);
}

hunch_status guess_accept_reveal(guess_step *step, const guess_state *state, const json_t *move,
                                 hunch_error *error)
{
    if (state->subject)
        return FAIL(error, HUNCH_INVALID, "the thing is revealed already; undo to name another");
    hunch_deck *scratch;
    step->base.type = STEP_REVEAL;
    TRY(hunch_deck_new(&scratch, error));
    hunch_status status = fill_reveal(step, scratch, state, move, error);
    hunch_deck_free(scratch);
    return status;
}

/* Only what the player typed is taught, so that withdrawing the lesson that brought a question
 * takes it away even if others have answered it since. What has merely dropped out of the base
 * during the game is not taught either. */
static bool is_taught_thing(const guess_state *state, const guess_thing *thing, size_t index)
{
    if (thing != &state->ending->thing)
        return false;
    return index == HUNCH_NONE ? state->ending->is_new : state->known.deck->things[index].is_taught;
}

static bool is_taught_question(const guess_state *state, const guess_question *question,
                               size_t index)
{
    return question == &state->ending->question &&
           (index == HUNCH_NONE || state->known.deck->questions[index].is_taught);
}

static hunch_status add_lesson_thing(game_lesson *lesson, const guess_state *state,
                                     const guess_thing *thing, size_t most_answers,
                                     hunch_error *error)
{
    size_t index;
    TRY(guess_find_thing(&index, state, thing, error));
    lesson_answer *answers = array_new(most_answers, sizeof *answers);
    if (!answers)
        return FAIL_MEMORY(error);
    lesson->things[lesson->thing_count++] =
        (lesson_thing){.key = thing->key,
                       .name = thing->name,
                       .article = thing->article,
                       .is_taught = is_taught_thing(state, thing, index),
                       .answers = answers};
    return HUNCH_OK;
}

static hunch_status add_lesson_answer(lesson_thing *thing, const guess_state *state,
                                      const guess_question *question, hunch_answer answer,
                                      hunch_error *error)
{
    size_t index, kept = 0;
    TRY(guess_find_question(&index, state, question, error));
    /* The player's own question may be one that was asked already. The later answer stands. */
    for (size_t i = 0; i < thing->answer_count; i++)
        if (strcmp(thing->answers[i].key, question->key) != 0)
            thing->answers[kept++] = thing->answers[i];
    thing->answers[kept] = (lesson_answer){.key = question->key,
                                           .text = question->text,
                                           .answer = answer,
                                           .is_taught = is_taught_question(state, question, index)};
    thing->answer_count = kept + 1;
    return HUNCH_OK;
}

/* The player's question tells the thing from the wrong guess, which so has the opposite answer. */
static hunch_status add_wrong_guess(game_lesson *lesson, const guess_state *state,
                                    hunch_error *error)
{
    const guess_step *ending = state->ending;
    if (!ending->question.key || !state->wrong_guess ||
        strcmp(state->wrong_guess->key, state->subject->key) == 0)
        return HUNCH_OK;
    TRY(add_lesson_thing(lesson, state, state->wrong_guess, 1, error));
    return add_lesson_answer(&lesson->things[1], state, &ending->question,
                             HUNCH_YES - ending->reply.answer, error);
}

static bool has_mark(const char *key)
{
    return foreign_read_mark(&(excerpt){0}, (excerpt){key, strlen(key)}) != HUNCH_NONE;
}

/* A lesson may later be matched by its words, so they are those of the deck as it is stored. */
static hunch_status untranslate(lesson_thing *said, guess_state *state, hunch_error *error)
{
    const hunch_deck *stored = state->known.guesser->deck;
    kept_texts *texts = &state->lesson_texts;
    const size_t thing = deck_thing_by_key(stored, said->key);
    if (thing != HUNCH_NONE) {
        said->name = texts_keep(texts, stored->things[thing].name);
        said->article = texts_keep(texts, stored->things[thing].article);
    } else if (has_mark(said->key)) {
        said->name = marked(texts, state, said->name);
    }
    for (lesson_answer *answer = said->answers; answer < said->answers + said->answer_count;
         answer++) {
        const size_t question = deck_question_by_key(stored, answer->key);
        if (question != HUNCH_NONE)
            answer->text = texts_keep(texts, stored->questions[question].text);
        else if (has_mark(answer->key))
            answer->text = marked(texts, state, answer->text);
    }
    return texts->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status write_lesson(game_lesson *lesson, const guess_state *state, hunch_error *error)
{
    lesson_thing *subject = lesson->things = array_new(2, sizeof *subject);
    if (!subject)
        return FAIL_MEMORY(error);
    TRY(add_lesson_thing(lesson, state, state->subject, state->turn_count, error));
    if (state->close_guess && subject->is_taught)
        subject->kind_of = state->close_guess->key;
    for (size_t i = 0; i < state->turn_count; i++) {
        const guess_turn *turn = &state->turns[i];
        if (turn->question)
            TRY(add_lesson_answer(subject, state, turn->question, turn->reply.answer, error));
    }
    return add_wrong_guess(lesson, state, error);
}

bool guess_teaches(const guess_state *state)
{
    return game_learns(state->context) && !state->ending->is_grown_up;
}

hunch_status guess_result(game_result *out, void *opaque, hunch_error *error)
{
    guess_state *state = opaque;
    const game_context *context = state->context;
    if (state->subject ? !guess_teaches(state) : !context->has_saved)
        return HUNCH_OK;
    out->kind = RESULT_LESSON;
    out->learner = context->setup.deck;
    out->is_first = !context->has_saved;
    out->is_undone = !state->subject;
    out->is_win = state->phase == GUESS_WON;
    out->is_in_time = out->is_win && !state->player_won;
    if (out->is_undone)
        return HUNCH_OK;
    TRY(write_lesson(&out->lesson, state, error));
    texts_free(&state->lesson_texts);
    for (size_t i = 0; lent_is_translated(&state->known) && i < out->lesson.thing_count; i++)
        TRY(untranslate(&out->lesson.things[i], state, error));
    return HUNCH_OK;
}
