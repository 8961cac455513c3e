#include "learn/ledger.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { ANSWER_BITS = 3 };

/* A report that has been taken out stays where it is, and is passed over. */
typedef struct kept_report {
    int64_t lesson;
    size_t first_answer;
    uint32_t thing, answer_count;
    bool is_subject, is_live;
} kept_report;

typedef struct answer_list {
    uint32_t *entries; /* each is a report's number, and below it the answer */
    size_t count, capacity;
    bool has_changed;
} answer_list;

struct ledger {
    kept_report *reports;
    uint32_t *by_lesson; /* the reports' numbers, in the order of their lessons' */
    size_t report_count, report_capacity, order_capacity;
    uint16_t *asked; /* the questions of each report in turn */
    size_t asked_count, asked_capacity;
    answer_list *columns;
    size_t column_capacity;
};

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
    free(book->columns);
    free(book->asked);
    free(book->by_lesson);
    free(book->reports);
    free(book);
}

size_t ledger_size(const ledger *book)
{
    return book->report_count * (sizeof *book->reports + sizeof *book->by_lesson) +
           book->asked_count * (sizeof *book->asked + sizeof(uint32_t));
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
    answer_list *column = &book->columns[given.question];
    if (!ARRAY_RESERVE(column->entries, column->capacity, column->count + 1))
        return false;
    column->entries[column->count++] = report << ANSWER_BITS | given.answer;
    column->has_changed = true;
    book->asked[book->asked_count++] = given.question;
    return true;
}

bool ledger_add(ledger *book, const thing_report *report)
{
    const size_t number = book->report_count;
    if (number > UINT32_MAX >> ANSWER_BITS ||
        !ARRAY_RESERVE(book->reports, book->report_capacity, number + 1) ||
        !ARRAY_RESERVE(book->by_lesson, book->order_capacity, number + 1))
        return false;
    const size_t place = find_lesson(book, report->lesson);
    memmove(book->by_lesson + place + 1, book->by_lesson + place,
            (number - place) * sizeof *book->by_lesson);
    book->by_lesson[place] = (uint32_t)number;
    book->reports[book->report_count++] =
        (kept_report){.lesson = report->lesson,
                      .first_answer = book->asked_count,
                      .thing = (uint32_t)report->thing,
                      .answer_count = (uint32_t)report->answer_count,
                      .is_subject = report->is_subject,
                      .is_live = true};
    for (size_t i = 0; i < report->answer_count; i++)
        if (!add_answer(book, (uint32_t)number, report->answers[i]))
            return false;
    return true;
}

void ledger_remove(ledger *book, int64_t lesson)
{
    for (size_t place = find_lesson(book, lesson); place < book->report_count; place++) {
        kept_report *report = &book->reports[book->by_lesson[place]];
        if (report->lesson != lesson)
            return;
        for (size_t i = 0; report->is_live && i < report->answer_count; i++)
            book->columns[book->asked[report->first_answer + i]].has_changed = true;
        report->is_live = false;
    }
}

bool ledger_take_change(ledger *book, size_t question)
{
    if (question >= book->column_capacity || !book->columns[question].has_changed)
        return false;
    book->columns[question].has_changed = false;
    return true;
}

void ledger_add_column(cell *cells, const ledger *book, size_t question)
{
    for (size_t i = 0; question < book->column_capacity && i < book->columns[question].count; i++) {
        const uint32_t entry = book->columns[question].entries[i];
        const kept_report *report = &book->reports[entry >> ANSWER_BITS];
        if (report->is_live)
            cells[report->thing] =
                cell_add(cells[report->thing], cell_from_answer(entry % (1 << ANSWER_BITS)));
    }
}

void ledger_add_games(uint32_t *games, const ledger *book)
{
    for (size_t i = 0; i < book->report_count; i++)
        games[book->reports[i].thing] += book->reports[i].is_live && book->reports[i].is_subject;
}
