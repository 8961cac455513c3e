#include "core/knowledge.h"

#include "base/memory.h"
#include "base/shared.h"
#include "core/deck_access.h"
#include "core/knowledge_lessons.h"
#include "deck/names.h"
#include "deck/requirements.h"
#include "store/base.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

void knowledge_free(knowledge *known)
{
    hunch_guesser_free(known->guesser);
    if (known->shared_deck)
        shared_deck_release(known->shared_deck);
    else
        hunch_deck_free(known->deck);
    ledger_free(known->lessons);
    base_layout_free(&known->layout);
    name_index_free(&known->base_names);
    buffer_free(&known->prepared.bytes);
    map_free(&known->renamed_things);
    map_free(&known->renamed_questions);
    *known = (knowledge){
        .form = known->form, .defers_cells = known->defers_cells, .listener = known->listener};
}

hunch_status knowledge_fork(knowledge *out, knowledge *from, hunch_error *error)
{
    *out = (knowledge){.form = from->form,
                       .deck = from->deck,
                       .shared_deck = shared_keep(from->shared_deck),
                       .lessons = atomic_exchange(&from->lessons, NULL),
                       .base_things = from->base_things,
                       .base_questions = from->base_questions,
                       .deck_id = from->deck_id,
                       .revision = from->revision,
                       .epoch = from->epoch,
                       .layout = base_layout_share(&from->layout),
                       .absent = from->absent,
                       .is_built_in = from->is_built_in,
                       .has_dormant = from->has_dormant};
    const bool is_copied = map_add_all(&out->renamed_things, &from->renamed_things) &&
                           map_add_all(&out->renamed_questions, &from->renamed_questions);
    const hunch_status status = is_copied
                                    ? guesser_fork(&out->guesser, from->guesser, out->deck, error)
                                    : FAIL_MEMORY(error);
    if (status != HUNCH_OK)
        knowledge_free(out);
    return status;
}

static bool has_any_returned(store *db, const knowledge *known)
{
    return known->absent > 0 && (int64_t)known->absent != base_count_absent(db, known->deck_id);
}

static hunch_status read_base_things(store *db, knowledge *known, hunch_error *error)
{
    deck_cursor *rows = base_things(db, known->deck_id);
    for (base_thing_row row; base_next_thing(&row, db, rows);) {
        if (row.is_absent && known->form != KNOWLEDGE_BASE) {
            known->absent++;
            continue;
        }
        if (!base_places_add(&known->layout.things, row.place))
            return FAIL_MEMORY(error);
        TRY(deck_add_thing(known->deck, &row.thing, error));
    }
    return base_read_width(&known->layout, db, known->deck_id);
}

static hunch_status read_base_questions(store *db, knowledge *known, hunch_error *error)
{
    deck_cursor *rows = base_questions(db, known->deck_id);
    for (base_question_row row; base_next_question(&row, db, rows);) {
        const size_t question = known->deck->question_count;
        if (row.is_absent && known->form != KNOWLEDGE_BASE) {
            known->absent++;
            continue;
        }
        if (!base_places_add(&known->layout.questions, row.place))
            return FAIL_MEMORY(error);
        TRY(deck_add_question(known->deck, row.key, row.text, error));
        TRY(deck_set_requirements(known->deck, question, row.requirements, error));
        TRY(deck_set_subject(known->deck, question, row.subject, error));
        TRY(deck_set_made_from(known->deck, question, row.made_from, error));
        known->deck->questions[question].is_grown_up = row.is_grown_up;
        known->deck->questions[question].is_taught = row.is_taught;
    }
    return HUNCH_OK;
}

static hunch_status read_base_catalogue(store *db, knowledge *known, hunch_error *error)
{
    deck_details stored;
    hunch_deck *deck;
    TRY(hunch_deck_new(&deck, error));
    if (known->form == KNOWLEDGE_GUESSER)
        TRY(shared_deck_set(&known->shared_deck, deck, error));
    known->deck = deck;
    if (deck_row_details(&stored, db, known->deck_id)) {
        TRY(deck_set_language(known->deck, stored.language, error));
        TRY(deck_set_think_of(known->deck, stored.think_of, error));
        known->deck->is_consensus = stored.is_consensus;
        known->deck->turns = stored.turns;
        known->is_built_in = stored.fingerprint != NULL;
    }
    TRY(read_base_things(db, known, error));
    TRY(read_base_questions(db, known, error));
    known->base_things = known->deck->thing_count;
    known->base_questions = known->deck->question_count;
    return HUNCH_OK;
}

/* Counts the games about each thing, and prepares any guesser with them. */
static hunch_status take_in_games(knowledge *known, hunch_error *error)
{
    hunch_deck *deck = known->deck;
    uint32_t *games = array_new(deck->thing_count, sizeof *games);
    if (!games)
        return FAIL_MEMORY(error);
    ledger_add_games(games, known->lessons);
    for (size_t thing = 0; !known->shared_deck && thing < deck->thing_count; thing++)
        deck->things[thing].games = games[thing];
    const hunch_status status =
        known->guesser ? guesser_prepare_with(known->guesser, games, error) : HUNCH_OK;
    free(games);
    return status;
}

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

static hunch_status begin_guesser(bool *has_base_columns, store *db, knowledge *known,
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

/* `cells` has room for two columns. */
static hunch_status read_column(cell *cells, store *db, knowledge *known, size_t question,
                                hunch_error *error)
{
    const size_t things = known->deck->thing_count;
    TRY(read_base_cells(cells, db, known, question));
    cell *lessons = memset(cells + things, 0, things * sizeof *cells);
    ledger_add_column(lessons, known->lessons, question);
    if (known->guesser)
        TRY(guesser_load_column(known->guesser, question, cells, lessons, error));
    if (known->form == KNOWLEDGE_GUESSER)
        return HUNCH_OK;
    for (size_t thing = 0; thing < things; thing++)
        if (known->form != KNOWLEDGE_BASE_FIRST || cells[thing].answers == 0)
            cells[thing] = cell_add(cells[thing], lessons[thing]);
    return deck_set_column(known->deck, question, cells, error);
}

/* Those from `first_new` on, and the others if their lessons have changed. */
static hunch_status read_columns(store *db, knowledge *known, size_t first_new, hunch_error *error)
{
    const size_t questions = known->deck->question_count;
    cell *cells = new_cells(known);
    hunch_status status = cells ? HUNCH_OK : FAIL_MEMORY(error);
    for (size_t question = 0; status == HUNCH_OK && question < questions; question++) {
        if (ledger_take_change(known->lessons, question) || question >= first_new)
            status = read_column(cells, db, known, question, error);
        if (first_new == 0)
            progress_tell(known->listener, "Preparing the deck", question + 1, questions);
    }
    free(cells);
    return status;
}

static knowledge_age age_of(const knowledge *known, store *db, const deck_row *stored)
{
    if (!known->deck || stored->id != known->deck_id || stored->reload_revision > known->revision ||
        known->epoch != store_epoch(db))
        return KNOWLEDGE_VOID;
    if (stored->revision == known->revision)
        return KNOWLEDGE_CURRENT;
    return has_any_returned(db, known) ? KNOWLEDGE_VOID : KNOWLEDGE_BEHIND;
}

hunch_status knowledge_find_age(knowledge_age *out, store *db, const char *name,
                                const knowledge *known, hunch_error *error)
{
    deck_row stored;
    store_begin(db, STORE_READ);
    const hunch_status status = decks_follow(&stored, db, name, error);
    *out = status == HUNCH_OK ? age_of(known, db, &stored) : KNOWLEDGE_VOID;
    return store_end(db, status, error);
}

static hunch_status catch_up(store *db, const char *name, knowledge *known, hunch_error *error)
{
    deck_row stored;
    TRY(decks_follow(&stored, db, name, error));
    const knowledge_age age = age_of(known, db, &stored);
    if (age == KNOWLEDGE_CURRENT)
        return HUNCH_OK;
    const bool afresh = age == KNOWLEDGE_VOID || !known->lessons;
    bool has_base_columns = !afresh;
    if (afresh) {
        knowledge_free(known);
        known->deck_id = stored.id;
        known->epoch = store_epoch(db);
        known->lessons = ledger_new();
        if (!known->lessons)
            return FAIL_MEMORY(error);
        TRY(read_base_catalogue(db, known, error));
        if (known->form == KNOWLEDGE_GUESSER || known->form == KNOWLEDGE_BOTH)
            TRY(begin_guesser(&has_base_columns, db, known, error));
    }
    const size_t first_new = has_base_columns ? known->deck->question_count : 0;
    if (known->form != KNOWLEDGE_BASE)
        TRY(knowledge_read_lessons(db, known, error));
    if (known->form != KNOWLEDGE_CATALOGUE && !known->defers_cells)
        TRY(read_columns(db, known, first_new, error));
    known->revision = stored.revision;
    return known->form == KNOWLEDGE_BASE ? HUNCH_OK : take_in_games(known, error);
}

hunch_status knowledge_catch_up(store *db, const char *name, knowledge *known, hunch_error *error)
{
    const hunch_status status = catch_up(db, name, known, error);
    return status == HUNCH_INVALID || status == HUNCH_CONFLICT
               ? store_damaged(db, "a deck holds a name or question that no deck can")
               : status;
}

hunch_status knowledge_read_column(store *db, knowledge *known, size_t question, hunch_error *error)
{
    cell *cells = new_cells(known);
    const hunch_status status =
        cells ? read_column(cells, db, known, question, error) : FAIL_MEMORY(error);
    free(cells);
    return status;
}

hunch_status knowledge_refresh(store *db, const char *name, knowledge *known, hunch_error *error)
{
    store_begin(db, STORE_READ);
    const hunch_status status = store_end(db, knowledge_catch_up(db, name, known, error), error);
    if (status != HUNCH_OK)
        knowledge_free(known);
    prepared_save(&known->prepared, db);
    return status;
}

hunch_status knowledge_load_deck(hunch_deck **out, store *db, const char *name, knowledge_form form,
                                 hunch_error *error)
{
    knowledge known = {.form = form};
    TRY(knowledge_refresh(db, name, &known, error));
    *out = known.deck;
    known.deck = NULL;
    knowledge_free(&known);
    return HUNCH_OK;
}

size_t knowledge_size(const knowledge *known)
{
    /* A name with its key, their copies in the indexes, and the indexes' entries. */
    enum { TEXT_BYTES = 256 };
    return (known->guesser ? guesser_size(known->guesser) : 0) + ledger_size(known->lessons) +
           known->deck->thing_count * (sizeof(deck_thing) + TEXT_BYTES) +
           known->deck->question_count * (sizeof(deck_question) + TEXT_BYTES);
}
