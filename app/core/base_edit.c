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

/* A cell as it was set, or else unknown. */
static cell cell_set_at(const hunch_deck *deck, size_t thing, size_t question)
{
    const cell held = deck_cell(deck, thing, question);
    return (cell){held.yes, held.answers - (held.answers > 0)};
}

/* The stored indices of the entries that remain. They come first in the edited deck, in their old
 * order, since new ones are only appended. */
typedef struct survivors {
    size_t *indices, count;
} survivors;

static bool list_survivors(survivors *out, const map *stored_keys, size_t stored_count,
                           const map *removed)
{
    *out = (survivors){array_new(stored_count, sizeof *out->indices), 0};
    if (!out->indices)
        return false;
    const char *key;
    size_t index;
    for (const struct map_entry *entry = NULL;
         (entry = map_next(stored_keys, entry, &key, &index));)
        if (map_get(removed, key) == HUNCH_NONE)
            out->indices[out->count++] = index;
    return true;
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
    const hunch_deck *deck, *stored;
    const base_layout *layout; /* the stored one */
    survivors things, questions;
    base_place *places; /* of the edited deck's things */
    size_t width;       /* with the new things */
    cell *stored_cells, *cells_by_position;
} writing;

static void remove_others(const writing *work, base_table table, const base_places *stored,
                          const survivors *kept)
{
    for (size_t index = 0, next = 0; index < stored->count; index++) {
        if (next < kept->count && kept->indices[next] == index)
            next++;
        else
            base_remove_row(work->db, table, work->id, stored->each[index].position);
    }
}

/* The cell that a new thing has for most of the stored questions, if there is one: Boyer and
 * Moore's vote. Those columns can stay as they are. */
static cell usual_cell(const writing *work, size_t thing)
{
    cell usual = {0, 0};
    for (size_t question = 0, lead = 0; question < work->questions.count; question++) {
        const cell own = cell_set_at(work->deck, thing, question);
        usual = lead == 0 ? own : usual;
        lead = cell_is_same(own, usual) ? lead + 1 : lead - 1;
    }
    return usual;
}

static void place_things(writing *work)
{
    work->width = work->layout->width;
    for (size_t i = 0; i < work->deck->thing_count; i++)
        work->places[i] = i < work->things.count
                              ? work->layout->things.each[work->things.indices[i]]
                              : (base_place){(uint32_t)work->width++, true, usual_cell(work, i)};
}

static hunch_status write_changed_things(const writing *work, hunch_error *error)
{
    remove_others(work, BASE_THINGS, &work->layout->things, &work->things);
    for (size_t i = 0; i < work->deck->thing_count; i++) {
        const deck_thing *thing = &work->deck->things[i];
        if (i < work->things.count) {
            if (is_same_thing(thing, &work->stored->things[work->things.indices[i]]))
                continue;
            base_remove_row(work->db, BASE_THINGS, work->id, work->places[i].position);
        }
        TRY(base_write_thing(work->db, work->id, work->places[i], thing, error));
    }
    base_set_width(work->db, work->id, work->width);
    pictures_sweep(work->db);
    return HUNCH_OK;
}

static bool has_question_changed(const writing *work, size_t question)
{
    const hunch_deck *deck = work->deck;
    if (question >= work->questions.count ||
        deck_next_known(deck, question, 0) < work->things.count)
        return true;
    for (size_t thing = work->things.count; thing < deck->thing_count; thing++)
        if (!cell_is_same(cell_set_at(deck, thing, question), work->places[thing].usual))
            return true;
    return !is_same_question(&deck->questions[question],
                             &work->stored->questions[work->questions.indices[question]]);
}

static size_t position_of_question(const writing *work, size_t question)
{
    const base_places *stored = &work->layout->questions;
    if (question < work->questions.count)
        return stored->each[work->questions.indices[question]].position;
    const size_t first_free = stored->count ? stored->each[stored->count - 1].position + 1 : 0;
    return first_free + question - work->questions.count;
}

static hunch_status write_question(const writing *work, size_t question, hunch_error *error)
{
    const hunch_deck *deck = work->deck;
    const size_t position = position_of_question(work, question);
    cell *cells = memset(work->cells_by_position, 0, work->width * sizeof *cells);
    if (question < work->questions.count) {
        TRY(base_read_column(work->stored_cells, work->db, work->id, work->layout,
                             work->questions.indices[question]));
        for (size_t thing = 0; thing < work->things.count; thing++)
            cells[work->places[thing].position] = work->stored_cells[work->things.indices[thing]];
        base_remove_row(work->db, BASE_QUESTIONS, work->id, position);
    }
    for (size_t thing = deck_next_known(deck, question, 0); thing < deck->thing_count;
         thing = deck_next_known(deck, question, thing + 1))
        cells[work->places[thing].position] = cell_set_at(deck, thing, question);
    return base_write_question(work->db, work->id, position, &deck->questions[question], cells,
                               work->width, error);
}

static hunch_status write_changes(writing *work, hunch_error *error)
{
    deck_row_mark_edited(work->db, work->id, work->deck->language);
    prepared_rows_remove(work->db, work->id);
    place_things(work);
    TRY(write_changed_things(work, error));
    remove_others(work, BASE_QUESTIONS, &work->layout->questions, &work->questions);
    for (size_t question = 0; question < work->deck->question_count; question++)
        if (has_question_changed(work, question))
            TRY(write_question(work, question, error));
    return HUNCH_OK;
}

hunch_status base_edit_write(base_edit *edit, store *db, hunch_error *error)
{
    const hunch_deck *stored = edit->stored.deck;
    const size_t things = edit->deck->thing_count, width = edit->stored.layout.width;
    writing work = {.db = db,
                    .id = edit->stored.deck_id,
                    .deck = edit->deck,
                    .stored = stored,
                    .layout = &edit->stored.layout,
                    .places = array_new(things, sizeof *work.places),
                    .stored_cells = array_new(width, sizeof(cell)),
                    .cells_by_position = array_new(width + things, sizeof(cell))};
    const bool has_memory = work.places && work.stored_cells && work.cells_by_position &&
                            list_survivors(&work.things, &stored->thing_keys, stored->thing_count,
                                           &edit->removed_things) &&
                            list_survivors(&work.questions, &stored->question_keys,
                                           stored->question_count, &edit->removed_questions);
    const hunch_status status = has_memory ? write_changes(&work, error) : FAIL_MEMORY(error);
    free(work.places);
    free(work.stored_cells);
    free(work.cells_by_position);
    free(work.things.indices);
    free(work.questions.indices);
    return status;
}
