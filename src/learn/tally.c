#include "learn/tally.h"

#include "base/memory.h"

#include <stdlib.h>

/* What one source counts for at most, in answers or games. The first is enough to make a sure cell
 * a doubtful one, and not to turn it. */
enum { MOST_IN_CELL = 4, MOST_IN_COLUMN = 1, MOST_UNSURE = 1, MOST_GAMES = 4 };

/* Before any lesson, a question is taken to have been answered so many times. */
enum { ASSUMED_ANSWERS = 4 };

/* Answers in parts of SWAY_UNIT, and how many hundredths of them were yeses. All sums are of whole
 * numbers, so that their order does not matter. */
typedef struct weighed {
    uint64_t yes, answers;
} weighed;

typedef struct source_sum {
    uint64_t in_cells;
    weighed unsure; /* its `yes` counts the answers that were "don't know" */
} source_sum;

struct tally {
    const ledger *book;
    weighed *by_voice, *in_cell, *in_column; /* the last two by thing */
    source_sum *by_source;
    cell *cells, *sway;
    uint32_t *games;
    const ledger_column *last; /* whose sums are still here */
};

tally *tally_new(const ledger *book, size_t things)
{
    tally *room = malloc(sizeof *room);
    if (!room)
        return NULL;
    *room = (tally){.book = book,
                    .by_voice = array_new(book->voice_numbers.count, sizeof(weighed)),
                    .in_cell = array_new(things, sizeof(weighed)),
                    .in_column = array_new(things, sizeof(weighed)),
                    .by_source = array_new(book->source_numbers.count + 1, sizeof(source_sum)),
                    .cells = array_new(things, sizeof(cell)),
                    .sway = array_new(things, sizeof(cell)),
                    .games = array_new(things, sizeof(uint32_t))};
    if (room->by_voice && room->in_cell && room->in_column && room->by_source && room->cells &&
        room->sway && room->games)
        return room;
    tally_free(room);
    return NULL;
}

void tally_free(tally *room)
{
    if (!room)
        return;
    free(room->by_voice);
    free(room->in_cell);
    free(room->in_column);
    free(room->by_source);
    free(room->cells);
    free(room->sway);
    free(room->games);
    free(room);
}

static void add(weighed *sum, weighed more)
{
    sum->yes += more.yes;
    sum->answers += more.answers;
}

static weighed weighed_by(const kept_report *report, uint32_t yes)
{
    const uint64_t weight = (uint64_t)report->weight * SWAY_UNIT / FULL_TRUST;
    return (weighed){weight * yes, weight};
}

/* A part of what a source has said, scaled down if the `whole` is more than `most` answers. */
static weighed bounded(weighed part, uint64_t whole, uint32_t source, uint64_t most)
{
    if (source == 0 || whole <= most * SWAY_UNIT)
        return part;
    const uint64_t answers = part.answers * most * SWAY_UNIT / whole;
    return (weighed){answers ? part.yes * answers / part.answers : 0, answers};
}

/* In units of so many parts, to the nearest. */
static cell cell_of(weighed sum, uint64_t unit)
{
    const uint64_t answers = MIN((sum.answers + unit / 2) / unit, CELL_MAX_ANSWERS);
    if (answers == 0)
        return (cell){0, 0};
    return (cell){(uint32_t)((double)sum.yes / (double)sum.answers * (double)answers + 0.5),
                  (uint32_t)answers};
}

static uint32_t voice_of(const tally *room, ledger_entry entry)
{
    return room->book->reports[entry.report].voice;
}

static void clear_last(tally *room)
{
    for (size_t i = 0; room->last && i < room->last->count; i++) {
        const voice own = room->book->voices[voice_of(room, room->last->entries[i])];
        room->in_cell[own.thing] = room->in_column[own.thing] = (weighed){0};
        room->cells[own.thing] = room->sway[own.thing] = (cell){0, 0};
        room->by_source[own.source] = (source_sum){0};
    }
}

/* A taught thing has only its founder's one answer to withstand others. */
static uint64_t most_in_cell(const kept_report *report)
{
    return report->is_contested ? 1 : MOST_IN_CELL;
}

static void sum_by_voice(tally *room, const ledger_column *column)
{
    for (size_t i = 0; i < column->count; i++) {
        const ledger_entry entry = column->entries[i];
        const kept_report *report = &room->book->reports[entry.report];
        source_sum *source = &room->by_source[room->book->voices[report->voice].source];
        const bool is_unsure = entry.answer == HUNCH_UNKNOWN;
        if (!report->is_mostly_unsure)
            add(&source->unsure, weighed_by(report, is_unsure * CELL_YES));
        if (is_unsure)
            continue;
        const weighed said = weighed_by(report, cell_from_answer(entry.answer).yes);
        /* A founder's answer stands by itself, whatever others of its source have said. */
        if (report->is_founder) {
            add(&room->in_cell[room->book->voices[report->voice].thing], said);
            continue;
        }
        weighed *own = &room->by_voice[report->voice];
        const uint64_t most = most_in_cell(report) * SWAY_UNIT, before = MIN(own->answers, most);
        add(own, said);
        source->in_cells += MIN(own->answers, most) - before;
    }
}

/* Empties each voice's sum, and each source's count of "don't know", as it takes them. Gives the
 * total of those counts. */
static weighed sum_by_thing(tally *room, const ledger_column *column)
{
    weighed unsure = {0};
    for (size_t i = 0; i < column->count; i++) {
        const uint32_t number = voice_of(room, column->entries[i]);
        const voice own = room->book->voices[number];
        source_sum *source = &room->by_source[own.source];
        const weighed said = room->by_voice[number];
        const weighed in_cell =
            bounded(said, said.answers, own.source,
                    most_in_cell(&room->book->reports[column->entries[i].report]));
        add(&room->in_cell[own.thing], in_cell);
        add(&room->in_column[own.thing],
            bounded(in_cell, source->in_cells, own.source, MOST_IN_COLUMN));
        add(&unsure, bounded(source->unsure, source->unsure.answers, own.source, MOST_UNSURE));
        room->by_voice[number] = source->unsure = (weighed){0};
    }
    return unsure;
}

column_lessons tally_column(tally *room, size_t question)
{
    static const ledger_column empty;
    clear_last(room);
    const ledger_column *column = room->last =
        question < room->book->column_capacity ? &room->book->columns[question] : &empty;
    sum_by_voice(room, column);
    weighed unsure = sum_by_thing(room, column);
    for (size_t i = 0; i < column->count; i++) {
        const size_t thing = room->book->voices[voice_of(room, column->entries[i])].thing;
        room->cells[thing] = cell_of(room->in_cell[thing], SWAY_UNIT);
        room->sway[thing] = cell_of(room->in_column[thing], 1);
    }
    unsure.answers += (uint64_t)ASSUMED_ANSWERS * SWAY_UNIT;
    return (column_lessons){room->cells, room->sway,
                            (float)unsure.yes / CELL_YES / (float)unsure.answers};
}

const uint32_t *tally_games(tally *room)
{
    const ledger *book = room->book;
    clear_last(room);
    for (size_t i = 0; i < book->report_count; i++)
        if (book->reports[i].is_subject)
            add(&room->by_voice[book->reports[i].voice], weighed_by(&book->reports[i], 0));
    for (size_t i = 0; i < book->voice_numbers.count; i++) {
        const voice own = book->voices[i];
        add(&room->in_cell[own.thing],
            bounded(room->by_voice[i], room->by_voice[i].answers, own.source, MOST_GAMES));
        room->games[own.thing] = cell_of(room->in_cell[own.thing], SWAY_UNIT).answers;
    }
    return room->games;
}

question_record tally_question(const ledger *book, size_t question)
{
    question_record found = {0};
    for (size_t i = 0; question < book->column_capacity && i < book->columns[question].count; i++) {
        const ledger_entry entry = book->columns[question].entries[i];
        if (book->reports[entry.report].weight == 0)
            continue;
        found.asked++;
        found.unsure += entry.answer == HUNCH_UNKNOWN;
        found.disputed += entry.is_disputed;
    }
    return found;
}
