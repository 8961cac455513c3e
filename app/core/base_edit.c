#include "core/base_edit.h"

#include "base/memory.h"
#include "core/base_write.h"
#include "deck/edit.h"
#include "store/base.h"
#include "store/pictures.h"
#include "store/prepared.h"

#include <stdlib.h>
#include <string.h>

hunch_status base_edit_begin(base_edit *edit, store *db, const char *name, hunch_error *error)
{
    edit->stored = (knowledge){.form = KNOWLEDGE_BASE, .defers_cells = true};
    TRY(knowledge_catch_up(db, name, &edit->stored, error));
    return deck_copy_catalogue(&edit->deck, edit->stored.deck, error);
}

void base_edit_free(base_edit *edit)
{
    hunch_deck_free(edit->deck);
    knowledge_free(&edit->stored);
    map_free(&edit->removed_things);
    map_free(&edit->removed_questions);
}

/* The deck holds only the cells that were set, each with one answer too many, so that a cell set
 * to unknown differs from one left alone. */
hunch_status base_edit_set_cell(base_edit *edit, size_t thing, size_t question, cell value,
                                hunch_error *error)
{
    return deck_set_cell(edit->deck, thing, question, (cell){value.yes, value.answers + 1}, error);
}

hunch_status base_edit_remove_thing(base_edit *edit, size_t thing, hunch_error *error)
{
    return map_set(&edit->removed_things, edit->deck->things[thing].key, thing)
               ? deck_replace_thing(edit->deck, thing, NULL, error)
               : FAIL_MEMORY(error);
}

hunch_status base_edit_remove_question(base_edit *edit, size_t question, hunch_error *error)
{
    return map_set(&edit->removed_questions, edit->deck->questions[question].key, question)
               ? deck_remove_question(edit->deck, question, error)
               : FAIL_MEMORY(error);
}

/* The stored positions of the entries that remain. They come first in the edited deck, in their
 * old order, since new ones are only appended. */
typedef struct survivors {
    size_t *positions, count, stored_count;
} survivors;

static bool list_survivors(survivors *out, const map *stored_keys, size_t stored_count,
                           const map *removed)
{
    *out = (survivors){array_new(stored_count, sizeof *out->positions), 0, stored_count};
    if (!out->positions)
        return false;
    const char *key;
    size_t position;
    for (const struct map_entry *entry = NULL;
         (entry = map_next(stored_keys, entry, &key, &position));)
        if (map_get(removed, key) == HUNCH_NONE)
            out->positions[out->count++] = position;
    return true;
}

/* Leaves each survivor's row at its index in the edited deck, and no other row. */
static void close_gaps(store *db, base_table table, int64_t id, const survivors *kept)
{
    base_keep_rows(db, table, id, kept->positions, kept->count, kept->stored_count);
}

static bool is_same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool is_same_thing(const deck_thing *a, const deck_thing *b)
{
    return is_same_text(a->name, b->name) && is_same_text(a->article, b->article) &&
           is_same_text(a->aliases, b->aliases) && is_same_text(a->emoji, b->emoji) &&
           is_same_text(a->description, b->description) && is_same_text(a->picture, b->picture) &&
           is_same_text(a->kind_of, b->kind_of) && a->popularity == b->popularity &&
           a->is_grown_up == b->is_grown_up && a->is_taught == b->is_taught;
}

static bool is_same_question(const deck_question *a, const deck_question *b)
{
    return is_same_text(a->text, b->text) && is_same_text(a->requires, b->requires) &&
           is_same_text(a->subject, b->subject) && is_same_text(a->made_from, b->made_from) &&
           a->is_grown_up == b->is_grown_up && a->is_taught == b->is_taught;
}

typedef struct writing {
    store *db;
    int64_t id;
    hunch_deck *deck;
    const hunch_deck *stored;
    survivors things, questions;
    cell *cells; /* room for a column, stored or edited */
} writing;

static hunch_status write_changed_things(const writing *work, hunch_error *error)
{
    close_gaps(work->db, BASE_THINGS, work->id, &work->things);
    for (size_t i = 0; i < work->deck->thing_count; i++) {
        if (i < work->things.count) {
            if (is_same_thing(&work->deck->things[i],
                              &work->stored->things[work->things.positions[i]]))
                continue;
            base_remove_rows(work->db, BASE_THINGS, work->id, i, i + 1);
        }
        TRY(base_write_thing(work->db, work->id, work->deck, i, error));
    }
    pictures_sweep(work->db);
    return HUNCH_OK;
}

static bool has_question_changed(const writing *work, size_t question)
{
    const hunch_deck *deck = work->deck;
    return question >= work->questions.count || work->things.count != work->stored->thing_count ||
           work->things.count != deck->thing_count ||
           deck_next_known(deck, question, 0) < deck->thing_count ||
           !is_same_question(&deck->questions[question],
                             &work->stored->questions[work->questions.positions[question]]);
}

/* Reads the cells of the things that remain, and deletes the row. */
static hunch_status take_stored_column(const writing *work, size_t question)
{
    TRY(base_read_column(work->cells, work->stored->thing_count, work->db, work->id, question));
    for (size_t thing = 0; thing < work->things.count; thing++)
        work->cells[thing] = work->cells[work->things.positions[thing]];
    base_remove_rows(work->db, BASE_QUESTIONS, work->id, question, question + 1);
    return HUNCH_OK;
}

static hunch_status write_question(const writing *work, size_t question, hunch_error *error)
{
    hunch_deck *deck = work->deck;
    const size_t things = deck->thing_count;
    size_t inherited = 0;
    if (question < work->questions.count) {
        TRY(take_stored_column(work, question));
        inherited = work->things.count;
    }
    memset(work->cells + inherited, 0, (things - inherited) * sizeof *work->cells);
    for (size_t thing = deck_next_known(deck, question, 0); thing < things;
         thing = deck_next_known(deck, question, thing + 1)) {
        work->cells[thing] = deck_cell(deck, thing, question);
        work->cells[thing].answers--;
    }
    TRY(deck_set_column(deck, question, work->cells, error));
    TRY(base_write_question(work->db, work->id, deck, question, error));
    /* An empty column takes no memory. */
    memset(work->cells, 0, things * sizeof *work->cells);
    return deck_set_column(deck, question, work->cells, error);
}

static hunch_status write_changes(const writing *work, hunch_error *error)
{
    deck_row_mark_edited(work->db, work->id, work->deck->language);
    prepared_rows_remove(work->db, work->id);
    TRY(write_changed_things(work, error));
    close_gaps(work->db, BASE_QUESTIONS, work->id, &work->questions);
    for (size_t question = 0; question < work->deck->question_count; question++)
        if (has_question_changed(work, question))
            TRY(write_question(work, question, error));
    return HUNCH_OK;
}

hunch_status base_edit_write(base_edit *edit, store *db, hunch_error *error)
{
    const hunch_deck *stored = edit->stored.deck;
    writing work = {.db = db, .id = edit->stored.deck_id, .deck = edit->deck, .stored = stored};
    work.cells = array_new(MAX(stored->thing_count, edit->deck->thing_count), sizeof *work.cells);
    const bool has_memory = work.cells &&
                            list_survivors(&work.things, &stored->thing_keys, stored->thing_count,
                                           &edit->removed_things) &&
                            list_survivors(&work.questions, &stored->question_keys,
                                           stored->question_count, &edit->removed_questions);
    const hunch_status status = has_memory ? write_changes(&work, error) : FAIL_MEMORY(error);
    free(work.cells);
    free(work.things.positions);
    free(work.questions.positions);
    return status;
}
