#include "learn/held.h"

#include "base/json_read.h"
#include "base/json_write.h"
#include "deck/names.h"
#include "guess/guesser.h"
#include "learn/founding.h"
#include "learn/tally.h"

#include <stdlib.h>
#include <string.h>

static const char *text_in(const json_t *object, const char *name)
{
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

/* A file of version 1.0.0 has only live lessons, and does not say so. */
static const json_t *things_if_live(const json_t *lesson)
{
    const bool is_live =
        !json_object_get(lesson, "status") || strcmp(text_in(lesson, "status"), "live") == 0;
    return is_live ? json_object_get(lesson, "answers") : NULL;
}

static bool is_kept(const json_t *entry)
{
    const json_t *keeps = json_object_get(entry, "keeps");
    return json_is_true(json_is_boolean(keeps) ? keeps : json_object_get(entry, "taught"));
}

static hunch_status find_thing(size_t *out, const hunch_deck *deck, const json_t *entry,
                               hunch_error *error)
{
    return deck_match_thing(out, deck, text_in(entry, "key"), text_in(entry, "name"), error);
}

static hunch_status find_question(size_t *out, const hunch_deck *deck, const json_t *entry,
                                  hunch_error *error)
{
    return deck_match_question(out, deck, text_in(entry, "key"), text_in(entry, "text"), error);
}

static hunch_status add_taught_thing(hunch_deck *deck, const json_t *entry, hunch_error *error)
{
    const deck_thing thing = {.key = text_in(entry, "key"),
                              .name = text_in(entry, "name"),
                              .article = json_string_value(json_object_get(entry, "article")),
                              .kind_of = text_in(entry, "kind_of"),
                              .is_taught = true};
    TRY(deck_add_thing(deck, &thing, error));
    deck->lesson_things++;
    return HUNCH_OK;
}

static hunch_status add_taught_question(hunch_deck *deck, const json_t *entry, hunch_error *error)
{
    TRY(deck_add_question(deck, text_in(entry, "key"), text_in(entry, "text"), error));
    deck->questions[deck->question_count - 1].is_taught = true;
    deck->lesson_questions++;
    return HUNCH_OK;
}

hunch_status held_add(hunch_deck *deck, const json_t *lesson, hunch_error *error)
{
    size_t index, inner, found;
    const json_t *thing, *answer;
    json_array_foreach (things_if_live(lesson), index, thing) {
        TRY(find_thing(&found, deck, thing, error));
        if (found == HUNCH_NONE && is_kept(thing) &&
            add_taught_thing(deck, thing, NULL) == HUNCH_NO_MEMORY)
            return FAIL_MEMORY(error);
        json_array_foreach (json_object_get(thing, "answers"), inner, answer) {
            TRY(find_question(&found, deck, answer, error));
            if (found == HUNCH_NONE && is_kept(answer) &&
                add_taught_question(deck, answer, NULL) == HUNCH_NO_MEMORY)
                return FAIL_MEMORY(error);
        }
    }
    json_add_text(&deck->lessons, lesson, JSON_TEXT_SPACED);
    buffer_add(&deck->lessons, "", 1);
    return deck->lessons.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

const char *held_next(const hunch_deck *deck, const char *last)
{
    const size_t at = last ? (size_t)(last - deck->lessons.bytes) + strlen(last) + 1 : 0;
    return at < deck->lessons.size ? deck->lessons.bytes + at : NULL;
}

/* A deck's lessons, weighed. */
typedef struct weighing {
    const hunch_deck *deck;
    ledger *book;
    tally *sums;
    cell *cells;           /* room for a column */
    given_answer *answers; /* room for one to each question */
} weighing;

static hunch_status read_answers(thing_report *out, weighing *work, const json_t *answers,
                                 hunch_error *error)
{
    size_t index, question;
    const json_t *answer;
    json_array_foreach (answers, index, answer) {
        hunch_answer given;
        const bool is_answer = answer_from_word(&given, text_in(answer, "answer"));
        TRY(find_question(&question, work->deck, answer, error));
        if (question != HUNCH_NONE && is_answer && out->answer_count < work->deck->question_count)
            work->answers[out->answer_count++] = (given_answer){(uint16_t)question, (uint8_t)given};
    }
    return HUNCH_OK;
}

static hunch_status enter(weighing *work, const json_t *lesson, int64_t number, hunch_error *error)
{
    const char *player = text_in(lesson, "player"), *origin = text_in(lesson, "origin");
    size_t index;
    const json_t *thing;
    json_array_foreach (things_if_live(lesson), index, thing) {
        thing_report report = {number, player,
                               strcmp(player, OWNER_PLAYER) == 0 ? NULL
                               : *origin                         ? origin
                                                                 : player,
                               .is_subject = index == 0, .answers = work->answers};
        TRY(find_thing(&report.thing, work->deck, thing, error));
        TRY(read_answers(&report, work, json_object_get(thing, "answers"), error));
        if (report.thing != HUNCH_NONE && !ledger_add(work->book, &report))
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

static hunch_status lend_column(const cell **out, void *context, size_t question,
                                hunch_error *error)
{
    (void)error;
    const weighing *work = context;
    deck_get_column(work->cells, work->deck, question);
    *out = work->cells;
    return HUNCH_OK;
}

/* weighing_free follows even a failure. */
static hunch_status weigh(weighing *work, const hunch_deck *deck, hunch_error *error)
{
    *work =
        (weighing){deck, ledger_new(), .cells = array_new(deck->thing_count, sizeof *work->cells),
                   .answers = array_new(deck->question_count, sizeof *work->answers)};
    if (!work->book || !work->cells || !work->answers)
        return FAIL_MEMORY(error);
    int64_t number = 0;
    for (const char *text = NULL; (text = held_next(deck, text));) {
        json_t *lesson;
        TRY(json_read(&lesson, text, strlen(text), error));
        const hunch_status status = enter(work, lesson, ++number, error);
        json_decref(lesson);
        TRY(status);
    }
    TRY(ledger_settle(work->book, deck, work->cells, lend_column, work, error));
    work->sums = tally_new(work->book, deck->thing_count);
    return work->sums ? HUNCH_OK : FAIL_MEMORY(error);
}

static void weighing_free(weighing *work)
{
    tally_free(work->sums);
    ledger_free(work->book);
    free(work->cells);
    free(work->answers);
}

static hunch_status pool(hunch_deck **out, weighing *work, hunch_error *error)
{
    const hunch_deck *deck = work->deck;
    TRY(deck_copy_catalogue(out, deck, error));
    for (size_t question = 0; question < deck->question_count; question++) {
        const cell *taught = tally_column(work->sums, question).cells;
        deck_get_column(work->cells, deck, question);
        for (size_t thing = 0; thing < deck->thing_count; thing++)
            work->cells[thing] = cell_add(work->cells[thing], taught[thing]);
        TRY(deck_set_column(*out, question, work->cells, error));
    }
    return HUNCH_OK;
}

hunch_status held_pool(hunch_deck **out, const hunch_deck *deck, hunch_error *error)
{
    weighing work;
    hunch_deck *pooled = NULL;
    hunch_status status = weigh(&work, deck, error);
    if (status == HUNCH_OK)
        status = pool(&pooled, &work, error);
    weighing_free(&work);
    if (status == HUNCH_OK)
        *out = pooled;
    else
        hunch_deck_free(pooled);
    return status;
}

static hunch_status load(hunch_guesser **out, weighing *work, hunch_error *error)
{
    const hunch_deck *deck = work->deck;
    /* A guesser begins on the deck as it was before its lessons brought anything. */
    hunch_deck base = *deck;
    base.thing_count -= deck->lesson_things;
    base.question_count -= deck->lesson_questions;
    TRY(guesser_create(out, &base, &USUAL_TUNING, error));
    hunch_guesser *guesser = *out;
    guesser->deck = deck;
    for (size_t question = 0; question < base.question_count; question++) {
        deck_get_column(work->cells, deck, question);
        study_load_column(&guesser->base, question, work->cells);
    }
    TRY(study_finish(&guesser->base, guesser->fast, NULL, error));
    for (size_t question = 0; question < deck->question_count; question++) {
        const column_lessons taught = tally_column(work->sums, question);
        deck_get_column(work->cells, deck, question);
        TRY(guesser_load_weighed_column(guesser, question, work->cells, &taught, error));
    }
    return guesser_prepare_with(guesser, tally_games(work->sums), error);
}

hunch_status hunch_guesser_new(hunch_guesser **out, const hunch_deck *deck, hunch_error *error)
{
    if (deck->lessons.size == 0)
        return guesser_from_deck(out, deck, &USUAL_TUNING, error);
    weighing work;
    hunch_guesser *guesser = NULL;
    hunch_status status = weigh(&work, deck, error);
    if (status == HUNCH_OK)
        status = load(&guesser, &work, error);
    weighing_free(&work);
    if (status == HUNCH_OK)
        *out = guesser;
    else
        hunch_guesser_free(guesser);
    return status;
}
