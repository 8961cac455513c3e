#include "learn/founding.h"

#include "base/memory.h"
#include "base/ranking.h"

#include <stdlib.h>
#include <string.h>

typedef struct thing_history {
    const kept_report *founder;
    bool is_contested;
} thing_history;

static void read_histories(thing_history *out, const ledger *book, const hunch_deck *deck)
{
    for (size_t place = 0; place < book->report_count; place++) {
        const kept_report *report = &book->reports[book->by_lesson[place]];
        const voice own = book->voices[report->voice];
        if (report->is_live && report->is_subject && deck->things[own.thing].is_taught &&
            !out[own.thing].founder)
            out[own.thing].founder = report;
    }
    for (size_t i = 0; i < book->report_count; i++) {
        const kept_report *report = &book->reports[i];
        const voice own = book->voices[report->voice];
        const kept_report *founder = out[own.thing].founder;
        out[own.thing].is_contested |=
            founder && report->is_live && own.source != 0 && report->player != founder->player;
    }
}

/* True if a founder has come or gone. */
static bool mark_reports(ledger *book, const thing_history *histories)
{
    bool has_new_yardstick = false;
    for (size_t i = 0; i < book->report_count; i++) {
        kept_report *report = &book->reports[i];
        const thing_history *history = &histories[book->voices[report->voice].thing];
        const bool is_founder = history->is_contested && report == history->founder;
        has_new_yardstick |= is_founder != report->is_founder;
        if (is_founder != report->is_founder || history->is_contested != report->is_contested)
            ledger_mark_columns(book, report);
        report->is_founder = is_founder;
        report->is_contested = history->is_contested;
    }
    return has_new_yardstick;
}

typedef struct likeness_search {
    const ledger *book;
    const hunch_deck *deck;
    base_reader *read;
    void *context;
    int32_t *scores; /* by thing */
} likeness_search;

static hunch_status find_likes(founding *out, const likeness_search *search, hunch_error *error)
{
    const kept_report *founder = &search->book->reports[out->report];
    const size_t things = search->deck->thing_count;
    memset(search->scores, 0, things * sizeof *search->scores);
    for (size_t i = 0; i < founder->answer_count; i++) {
        const given_answer given = search->book->asked[founder->first_answer + i];
        const cell *base;
        TRY(search->read(&base, search->context, given.question, error));
        for (size_t thing = 0; thing < things; thing++)
            search->scores[thing] += ((int32_t)given.answer - HUNCH_UNKNOWN) *
                                     ((int32_t)cell_answer(base[thing]) - HUNCH_UNKNOWN);
    }
    ranked best[FOUNDING_LIKES];
    for (size_t thing = 0; thing < things; thing++)
        if (search->scores[thing] > 0 && !search->deck->things[thing].is_taught)
            rank_offer(best, &out->like_count, FOUNDING_LIKES,
                       (ranked){search->scores[thing], thing});
    for (size_t i = 0; i < out->like_count; i++)
        out->likes[i] = (uint32_t)best[i].index;
    return HUNCH_OK;
}

/* Both lists are in the order of reports, and a founder that was one before keeps its likes. */
static hunch_status list_foundings(founding *out, size_t *count, const likeness_search *search,
                                   hunch_error *error)
{
    const ledger *book = search->book;
    for (size_t report = 0, old = 0; report < book->report_count; report++) {
        const bool was_founder =
            old < book->founding_count && book->foundings[old].report == report;
        if (book->reports[report].is_founder) {
            out[*count] = was_founder ? book->foundings[old] : (founding){report};
            if (!was_founder)
                TRY(find_likes(&out[*count], search, error));
            ++*count;
        }
        old += was_founder;
    }
    return HUNCH_OK;
}

static hunch_status renew_foundings(ledger *book, likeness_search search, hunch_error *error)
{
    size_t count = 0, founders = 0;
    for (size_t report = 0; report < book->report_count; report++)
        founders += book->reports[report].is_founder;
    founding *listed = array_new(founders, sizeof *listed);
    search.scores = array_new(search.deck->thing_count, sizeof *search.scores);
    const hunch_status status = listed && search.scores
                                    ? list_foundings(listed, &count, &search, error)
                                    : FAIL_MEMORY(error);
    free(search.scores);
    free(book->foundings);
    book->foundings = listed;
    book->founding_count = count;
    ledger_compare_afresh(book);
    return status;
}

/* This comes after any change to the ledger, and before its columns are compared. */
static hunch_status foundings_update(ledger *book, const hunch_deck *deck, base_reader *read,
                                     void *context, hunch_error *error)
{
    thing_history *histories = array_new(deck->thing_count, sizeof *histories);
    if (!histories)
        return FAIL_MEMORY(error);
    read_histories(histories, book, deck);
    const bool has_new_yardstick = mark_reports(book, histories);
    free(histories);
    return has_new_yardstick
               ? renew_foundings(book, (likeness_search){book, deck, read, context}, error)
               : HUNCH_OK;
}

static hunch_answer expected_of(const founding *founded, const cell *base, const ledger *book,
                                size_t question)
{
    const kept_report *founder = &book->reports[founded->report];
    for (size_t i = 0; i < founder->answer_count; i++)
        if (book->asked[founder->first_answer + i].question == question)
            return book->asked[founder->first_answer + i].answer;
    if (founded->like_count < FOUNDING_LIKES)
        return HUNCH_UNKNOWN;
    const hunch_answer first = cell_answer(base[founded->likes[0]]);
    for (size_t i = 1; i < founded->like_count; i++)
        if (cell_answer(base[founded->likes[i]]) != first)
            return HUNCH_UNKNOWN;
    return first;
}

/* Fills in the contested things' cells in a column of the base. */
static void foundings_fill(cell *base, const ledger *book, size_t question)
{
    for (size_t i = 0; i < book->founding_count; i++) {
        const founding *founded = &book->foundings[i];
        cell *own = &base[book->voices[book->reports[founded->report].voice].thing];
        if (own->answers == 0)
            *own = cell_from_answer(expected_of(founded, base, book, question));
    }
}

hunch_status ledger_settle(ledger *book, const hunch_deck *deck, cell *cells, base_reader *read,
                           void *context, hunch_error *error)
{
    TRY(foundings_update(book, deck, read, context, error));
    for (size_t question = 0; question < deck->question_count; question++) {
        if (!ledger_needs_comparing(book, question))
            continue;
        TRY(read(&(const cell *){NULL}, context, question, error));
        foundings_fill(cells, book, question);
        ledger_compare(book, question, cells);
    }
    ledger_weigh(book);
    return HUNCH_OK;
}
