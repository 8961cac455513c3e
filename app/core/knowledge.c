#include "core/knowledge.h"

#include "base/memory.h"
#include "base/shared.h"
#include "core/deck_access.h"
#include "core/knowledge_cells.h"
#include "core/knowledge_lessons.h"
#include "deck/names.h"
#include "deck/phrasebook.h"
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
    tally_free(known->sums);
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
    }
    TRY(deck_set_phrasebook(known->deck, base_phrasebook(db, known->deck_id), error));
    TRY(read_base_things(db, known, error));
    TRY(read_base_questions(db, known, error));
    known->base_things = known->deck->thing_count;
    known->base_questions = known->deck->question_count;
    return HUNCH_OK;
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
            TRY(knowledge_begin_guesser(&has_base_columns, db, known, error));
    }
    const size_t first_new = has_base_columns ? known->deck->question_count : 0;
    if (known->form != KNOWLEDGE_BASE)
        TRY(knowledge_read_lessons(db, known, error));
    known->revision = stored.revision;
    return known->form == KNOWLEDGE_CATALOGUE ? HUNCH_OK
                                              : knowledge_read_cells(db, known, first_new, error);
}

hunch_status knowledge_catch_up(store *db, const char *name, knowledge *known, hunch_error *error)
{
    const hunch_status status = catch_up(db, name, known, error);
    return status == HUNCH_INVALID || status == HUNCH_CONFLICT
               ? store_damaged(db, "a deck holds a name or question that no deck can")
               : status;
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
