#include "core/knowledge_cells.h"

#include "base/memory.h"
#include "learn/founding.h"
#include "store/base.h"

#include <stdlib.h>
#include <string.h>

/* Room for two columns, the first of which may start out as wide as a stored one. */
static cell *new_cells(const knowledge *known)
{
    return array_new(MAX(2 * known->deck->thing_count, known->layout.width), sizeof(cell));
}

static hunch_status read_base_cells(cell *cells, store *db, const knowledge *known, size_t question)
{
    memset(cells, 0, known->deck->thing_count * sizeof *cells);
    return question < known->base_questions
               ? base_read_column(cells, db, known->deck_id, &known->layout, question)
               : HUNCH_OK;
}

static hunch_status study_base(cell *cells, store *db, knowledge *known, hunch_error *error)
{
    study *base = &known->guesser->base;
    for (size_t question = 0; question < known->base_questions; question++) {
        TRY(read_base_cells(cells, db, known, question));
        study_load_column(base, question, cells);
        progress_tell(known->listener, "Reading the deck", question + 1, known->base_questions);
    }
    return study_finish(base, known->guesser->fast, known->listener, error);
}

/* Loads the base's columns before any lesson is read, which is the state that is kept. */
static hunch_status collect_prepared(cell *cells, store *db, knowledge *known, hunch_error *error)
{
    const cell *no_lessons =
        memset(cells + known->base_things, 0, known->base_things * sizeof *cells);
    for (size_t question = 0; question < known->base_questions; question++) {
        TRY(read_base_cells(cells, db, known, question));
        TRY(guesser_load_column(known->guesser, question, cells, no_lessons, error));
        progress_tell(known->listener, "Preparing the deck", question + 1, known->base_questions);
    }
    prepared_collect(&known->prepared, known->guesser, db, known->deck_id);
    return HUNCH_OK;
}

hunch_status knowledge_begin_guesser(bool *has_base_columns, store *db, knowledge *known,
                                     hunch_error *error)
{
    TRY(guesser_create(&known->guesser, known->deck, &USUAL_TUNING, error));
    /* What is prepared covers the whole stored base, and holds beliefs but no cells. */
    const bool may_be_prepared = known->form == KNOWLEDGE_GUESSER && known->absent == 0;
    hunch_status status = may_be_prepared ? prepared_load(known->guesser, db, known->deck_id, error)
                                          : HUNCH_NOT_FOUND;
    if (status == HUNCH_INVALID) {
        hunch_guesser_free(known->guesser);
        known->guesser = NULL;
        TRY(guesser_create(&known->guesser, known->deck, &USUAL_TUNING, error));
    } else if (status != HUNCH_NOT_FOUND) {
        *has_base_columns = true;
        return status;
    }
    *has_base_columns = may_be_prepared && prepared_is_worth_keeping(known->deck);
    cell *cells = new_cells(known);
    status = cells ? study_base(cells, db, known, error) : FAIL_MEMORY(error);
    if (status == HUNCH_OK && *has_base_columns)
        status = collect_prepared(cells, db, known, error);
    free(cells);
    return status;
}

static bool is_clear(cell counted)
{
    return cell_answer(counted) == HUNCH_YES || cell_answer(counted) == HUNCH_NO;
}

static cell with_lessons(cell base, cell taught, knowledge_form form)
{
    if (form == KNOWLEDGE_BASE_FIRST && base.answers > 0)
        return base;
    const cell pooled = cell_add(base, taught);
    /* One doubtful cell takes its question off a board of Guess Who. */
    return form == KNOWLEDGE_KEPT_CLEAR && is_clear(base) && !is_clear(pooled) ? base : pooled;
}

static hunch_status read_column(cell *cells, store *db, knowledge *known, size_t question,
                                hunch_error *error)
{
    TRY(read_base_cells(cells, db, known, question));
    const column_lessons lessons = tally_column(known->sums, question);
    if (known->guesser)
        TRY(guesser_load_weighed_column(known->guesser, question, cells, &lessons, error));
    if (known->form == KNOWLEDGE_GUESSER)
        return HUNCH_OK;
    for (size_t thing = 0; thing < known->deck->thing_count; thing++)
        cells[thing] = with_lessons(cells[thing], lessons.cells[thing], known->form);
    return deck_set_column(known->deck, question, cells, error);
}

typedef struct base_source {
    cell *cells;
    store *db;
    const knowledge *known;
} base_source;

static hunch_status lend_base_cells(const cell **out, void *context, size_t question,
                                    hunch_error *error)
{
    (void)error;
    const base_source *from = context;
    *out = from->cells;
    return read_base_cells(from->cells, from->db, from->known, question);
}

static hunch_status weigh_lessons(cell *cells, store *db, knowledge *known, hunch_error *error)
{
    ledger *book = known->lessons;
    TRY(ledger_settle(book, known->deck, cells, lend_base_cells, &(base_source){cells, db, known},
                      error));
    tally_free(known->sums);
    known->sums = tally_new(book, known->deck->thing_count);
    return known->sums ? HUNCH_OK : FAIL_MEMORY(error);
}

static hunch_status read_columns(cell *cells, store *db, knowledge *known, size_t first_new,
                                 hunch_error *error)
{
    hunch_deck *deck = known->deck;
    for (size_t question = 0; question < deck->question_count; question++) {
        if (ledger_take_change(known->lessons, question) || question >= first_new)
            TRY(read_column(cells, db, known, question, error));
        if (first_new == 0)
            progress_tell(known->listener, "Preparing the deck", question + 1,
                          deck->question_count);
    }
    const uint32_t *games = tally_games(known->sums);
    for (size_t thing = 0; !known->shared_deck && thing < deck->thing_count; thing++)
        deck->things[thing].games = games[thing];
    if (known->guesser)
        TRY(guesser_prepare_with(known->guesser, games, error));
    tally_free(known->sums);
    known->sums = NULL;
    return HUNCH_OK;
}

hunch_status knowledge_read_cells(store *db, knowledge *known, size_t first_new, hunch_error *error)
{
    cell *cells = new_cells(known);
    hunch_status status = cells ? weigh_lessons(cells, db, known, error) : FAIL_MEMORY(error);
    if (status == HUNCH_OK && !known->defers_cells)
        status = read_columns(cells, db, known, first_new, error);
    free(cells);
    return status;
}

hunch_status knowledge_read_column(store *db, knowledge *known, size_t question, hunch_error *error)
{
    cell *cells = new_cells(known);
    const hunch_status status =
        cells ? read_column(cells, db, known, question, error) : FAIL_MEMORY(error);
    free(cells);
    return status;
}
