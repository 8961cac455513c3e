#include "learn/ledger.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_REPORTS = 1 << 28 };

ledger *ledger_new(void)
{
    return calloc(1, sizeof(ledger));
}

void ledger_free(ledger *book)
{
    if (!book)
        return;
    for (size_t question = 0; question < book->column_capacity; question++)
        free(book->columns[question].entries);
    map_free(&book->player_numbers);
    map_free(&book->source_numbers);
    map_free(&book->voice_numbers);
    free(book->foundings);
    free(book->players);
    free(book->voices);
    free(book->columns);
    free(book->asked);
    free(book->by_lesson);
    free(book->reports);
    free(book);
}

size_t ledger_size(const ledger *book)
{
    enum { MAP_ENTRY_BYTES = 80 };
    if (!book)
        return 0;
    return (book->player_numbers.count + book->voice_numbers.count) * MAP_ENTRY_BYTES +
           book->report_count * (sizeof *book->reports + sizeof *book->by_lesson) +
           book->asked_count * (sizeof *book->asked + sizeof(ledger_entry));
}

/* The first place in `by_lesson` whose lesson is that one or a later. */
static size_t find_lesson(const ledger *book, int64_t lesson)
{
    size_t low = 0, high = book->report_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (book->reports[book->by_lesson[middle]].lesson < lesson)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool add_answer(ledger *book, uint32_t report, given_answer given)
{
    if (!ARRAY_RESERVE(book->columns, book->column_capacity, given.question + 1U) ||
        !ARRAY_RESERVE(book->asked, book->asked_capacity, book->asked_count + 1))
        return false;
    ledger_column *column = &book->columns[given.question];
    if (!ARRAY_RESERVE(column->entries, column->capacity, column->count + 1))
        return false;
    column->entries[column->count++] =
        (ledger_entry){report & (MOST_REPORTS - 1), given.answer & 7U};
    book->asked[book->asked_count++] = given;
    return true;
}

/* Numbers the names in the order in which they are first met. HUNCH_NONE if there is no memory. */
static size_t number_of(map *numbers, const char *name)
{
    const size_t found = map_get(numbers, name), next = numbers->count;
    if (found != HUNCH_NONE)
        return found;
    return map_set(numbers, name, next) ? next : HUNCH_NONE;
}

static bool find_speaker(kept_report *out, ledger *book, const thing_report *report)
{
    const size_t player = number_of(&book->player_numbers, report->player);
    const size_t other = report->source ? number_of(&book->source_numbers, report->source) : 0;
    if (player == HUNCH_NONE || other == HUNCH_NONE)
        return false;
    const voice own = {report->source ? (uint32_t)other + 1 : 0, (uint32_t)report->thing};
    char name[2 * sizeof "ffffffff"];
    snprintf(name, sizeof name, "%x %x", (unsigned)own.source, (unsigned)own.thing);
    const size_t number = number_of(&book->voice_numbers, name);
    if (number == HUNCH_NONE || !ARRAY_RESERVE(book->voices, book->voice_capacity, number + 1) ||
        !ARRAY_RESERVE(book->players, book->player_capacity, player + 1))
        return false;
    book->voices[number] = own;
    out->player = (uint32_t)player;
    out->voice = (uint32_t)number;
    return true;
}

bool ledger_add(ledger *book, const thing_report *report)
{
    const size_t number = book->report_count;
    kept_report kept = {.lesson = report->lesson,
                        .first_answer = book->asked_count,
                        .answer_count = (uint32_t)report->answer_count,
                        .is_subject = report->is_subject,
                        .is_live = true};
    if (number == MOST_REPORTS || !find_speaker(&kept, book, report) ||
        !ARRAY_RESERVE(book->reports, book->report_capacity, number + 1) ||
        !ARRAY_RESERVE(book->by_lesson, book->order_capacity, number + 1))
        return false;
    size_t unsure = 0;
    for (size_t i = 0; i < report->answer_count; i++) {
        if (!add_answer(book, (uint32_t)number, report->answers[i]))
            return false;
        unsure += report->answers[i].answer == HUNCH_UNKNOWN;
    }
    kept.is_mostly_unsure = 4 * unsure > 3 * report->answer_count;
    const size_t place = find_lesson(book, report->lesson);
    memmove(book->by_lesson + place + 1, book->by_lesson + place,
            (number - place) * sizeof *book->by_lesson);
    book->by_lesson[place] = (uint32_t)number;
    book->reports[book->report_count++] = kept;
    return true;
}

void ledger_remove(ledger *book, int64_t lesson)
{
    for (size_t place = find_lesson(book, lesson);
         place < book->report_count && book->reports[book->by_lesson[place]].lesson == lesson;
         place++)
        book->reports[book->by_lesson[place]].is_live = false;
}

const kept_report *ledger_find_subject(const ledger *book, int64_t lesson)
{
    for (size_t place = find_lesson(book, lesson); place < book->report_count; place++) {
        const kept_report *report = &book->reports[book->by_lesson[place]];
        if (report->lesson != lesson)
            break;
        if (report->is_subject && report->is_live)
            return report;
    }
    return NULL;
}

bool ledger_needs_comparing(const ledger *book, size_t question)
{
    return question < book->column_capacity &&
           book->columns[question].compared < book->columns[question].count;
}

void ledger_compare(ledger *book, size_t question, const cell *base)
{
    ledger_column *column = &book->columns[question];
    for (; column->compared < column->count; column->compared++) {
        ledger_entry *entry = &column->entries[column->compared];
        kept_report *report = &book->reports[entry->report];
        const dispute found = dispute_of(entry->answer, base[book->voices[report->voice].thing]);
        entry->is_disputed = found.points > 0;
        report->compared += (uint16_t)found.compared;
        report->points += (uint16_t)found.points;
    }
}

void ledger_compare_afresh(ledger *book)
{
    for (size_t question = 0; question < book->column_capacity; question++)
        book->columns[question].compared = 0;
    for (size_t i = 0; i < book->report_count; i++)
        book->reports[i].compared = book->reports[i].points = 0;
}

void ledger_mark_columns(ledger *book, const kept_report *report)
{
    for (size_t i = 0; i < report->answer_count; i++)
        book->columns[book->asked[report->first_answer + i].question].has_changed = true;
}

static dispute dispute_in(const kept_report *report)
{
    return (dispute){report->compared, report->points};
}

static void set_weight(ledger *book, kept_report *report, unsigned weight)
{
    if (weight != report->weight)
        ledger_mark_columns(book, report);
    report->weight = (uint8_t)weight;
}

void ledger_weigh(ledger *book)
{
    for (size_t player = 0; player < book->player_numbers.count; player++)
        book->players[player] = (player_record){0};
    for (size_t i = 0; i < book->report_count; i++) {
        const kept_report *report = &book->reports[i];
        if (!report->is_live)
            continue;
        book->players[report->player].lessons += report->is_subject;
        dispute_add(&book->players[report->player].disputed,
                    dispute_beyond_one(dispute_in(report)));
    }
    for (size_t i = 0; i < book->report_count; i++) {
        kept_report *report = &book->reports[i];
        const unsigned in_player = trust_in_player(book->players[report->player].disputed);
        set_weight(book, report,
                   report->is_live ? trust_in_lesson(dispute_in(report), in_player) : 0);
    }
}

bool ledger_take_change(ledger *book, size_t question)
{
    if (question >= book->column_capacity || !book->columns[question].has_changed)
        return false;
    book->columns[question].has_changed = false;
    return true;
}
