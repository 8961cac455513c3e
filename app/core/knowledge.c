#include "core/knowledge.h"

#include "base/memory.h"
#include "deck/names.h"
#include "deck/requirements.h"
#include "format/words.h"
#include "store/column.h"
#include "store/decks.h"
#include "store/sql/sql.h"

#include <stdlib.h>
#include <string.h>

void knowledge_free(knowledge *known)
{
    hunch_guesser_free(known->guesser);
    hunch_deck_free(known->deck);
    free(known->absent_things.positions);
    free(known->absent_questions.positions);
    name_index_free(&known->base_names);
    buffer_free(&known->prepared.bytes);
    map_free(&known->renamed_things);
    map_free(&known->renamed_questions);
    *known = (knowledge){
        .form = known->form, .defers_cells = known->defers_cells, .listener = known->listener};
}

#define THING_IS_ABSENT                                                                            \
    "taught = 1 AND NOT EXISTS (SELECT 1 FROM thing_sum s WHERE s.deck = ?1 AND s.key = "          \
    "base_thing.key AND s.taught > 0)"
#define QUESTION_IS_ABSENT                                                                         \
    "taught = 1 AND NOT EXISTS (SELECT 1 FROM question_sum s WHERE s.deck = ?1 AND s.key = "       \
    "base_question.key AND s.taught > 0)"

static hunch_status note_absence(struct absences *absent, size_t present, hunch_error *error)
{
    size_t *positions =
        array_grow(absent->positions, &absent->capacity, absent->count + 1, sizeof *positions);
    if (!positions)
        return FAIL_MEMORY(error);
    absent->positions = positions;
    positions[absent->count] = present + absent->count;
    absent->count++;
    return HUNCH_OK;
}

static bool has_any_returned(sql *db, const knowledge *known)
{
    const size_t absent = known->absent_things.count + known->absent_questions.count;
    return absent > 0 &&
           (int64_t)absent !=
               sql_scalar(
                   db,
                   "SELECT (SELECT count(*) FROM base_thing WHERE deck = ?1 AND " THING_IS_ABSENT
                   ")"
                   " + (SELECT count(*) FROM base_question WHERE deck = ?1 AND " QUESTION_IS_ABSENT
                   ")",
                   VALUES(NUMBER(known->deck_id)));
}

static hunch_status read_base_catalogue(sql *db, knowledge *known, hunch_error *error)
{
    TRY(hunch_deck_new(&known->deck, error));
    sql_rows *rows = sql_query(
        db, "SELECT language, think_of, built_in, consensus, turns FROM deck WHERE id = ?1",
        VALUES(NUMBER(known->deck_id)));
    if (sql_next(db, rows)) {
        TRY(deck_set_language(known->deck, sql_text(rows, 0), error));
        TRY(deck_set_think_of(known->deck, sql_text(rows, 1), error));
        known->deck->is_consensus = sql_number(rows, 3);
        known->deck->turns = (unsigned)sql_number(rows, 4);
        known->is_built_in = sql_text_or_null(rows, 2) != NULL;
    }
    rows = sql_query(db,
                     "SELECT key, name, article, aliases, emoji, description, picture, kind_of,"
                     " popularity, grown_up, taught, CASE WHEN " THING_IS_ABSENT
                     " THEN 1 ELSE 0 END FROM base_thing WHERE deck = ?1 ORDER BY position",
                     VALUES(NUMBER(known->deck_id)));
    while (sql_next(db, rows)) {
        quantity popularity;
        if (!word_quantity(&popularity, sql_text(rows, 8), '.'))
            return store_damaged(db, "a popularity cannot be read");
        deck_thing thing = {.key = sql_text(rows, 0),
                            .name = sql_text(rows, 1),
                            .article = sql_text_or_null(rows, 2),
                            .aliases = sql_text(rows, 3),
                            .emoji = sql_text(rows, 4),
                            .description = sql_text(rows, 5),
                            .picture = sql_text(rows, 6),
                            .kind_of = sql_text(rows, 7),
                            .popularity = popularity.value,
                            .is_grown_up = sql_number(rows, 9),
                            .is_taught = sql_number(rows, 10)};
        TRY(sql_number(rows, 11) && known->form != KNOWLEDGE_BASE
                ? note_absence(&known->absent_things, known->deck->thing_count, error)
                : deck_add_thing(known->deck, &thing, error));
    }
    rows = sql_query(db,
                     "SELECT key, text, requires, grown_up, subject, taught, made_from, CASE "
                     "WHEN " QUESTION_IS_ABSENT
                     " THEN 1 ELSE 0 END FROM base_question WHERE deck = ?1 ORDER BY position",
                     VALUES(NUMBER(known->deck_id)));
    while (sql_next(db, rows)) {
        const size_t question = known->deck->question_count;
        if (sql_number(rows, 7) && known->form != KNOWLEDGE_BASE) {
            TRY(note_absence(&known->absent_questions, question, error));
            continue;
        }
        TRY(deck_add_question(known->deck, sql_text(rows, 0), sql_text(rows, 1), error));
        TRY(deck_set_requirements(known->deck, question, sql_text(rows, 2), error));
        TRY(deck_set_subject(known->deck, question, sql_text(rows, 4), error));
        TRY(deck_set_made_from(known->deck, question, sql_text(rows, 6), error));
        known->deck->questions[question].is_grown_up = sql_number(rows, 3);
        known->deck->questions[question].is_taught = sql_number(rows, 5);
    }
    known->base_things = known->deck->thing_count;
    known->base_questions = known->deck->question_count;
    return HUNCH_OK;
}

static bool has_room(const hunch_deck *deck, size_t things, size_t questions)
{
    return deck_check_size(deck->thing_count + things, deck->question_count + questions, NULL) ==
           HUNCH_OK;
}

/* A newer built-in deck may have "banana" or "mum" where a player once taught "bananas" or "my
 * mum", and those merge. In a deck of the user's own, things that were apart stay apart. */
static hunch_status find_lesson_thing(size_t *out, knowledge *known, const deck_thing *named,
                                      hunch_error *error)
{
    TRY(deck_match_thing(out, known->deck, named->key, named->name, error));
    if (*out != HUNCH_NONE || !known->is_built_in)
        return HUNCH_OK;
    return match_old_name(out, &known->base_names, known->deck, known->base_things, named->name,
                          error);
}

/* Taught entries come first, since a lesson from an older base may match one by name. */
static hunch_status read_lesson_things(sql *db, knowledge *known, int64_t since, hunch_error *error)
{
    hunch_deck *deck = known->deck;
    sql_rows *rows = sql_query(db,
                               "SELECT key, name, article, taught, kind_of FROM thing_sum"
                               " WHERE deck = ?1 AND revision > ?2 ORDER BY taught = 0, key",
                               VALUES(NUMBER(known->deck_id), NUMBER(since)));
    while (sql_next(db, rows)) {
        deck_thing named = {.key = sql_text(rows, 0),
                            .name = sql_text(rows, 1),
                            .article = sql_text_or_null(rows, 2),
                            .kind_of = sql_text(rows, 4),
                            .is_taught = true};
        size_t thing;
        TRY(find_lesson_thing(&thing, known, &named, error));
        if (thing == HUNCH_NONE && sql_number(rows, 3) > 0 && has_room(deck, 1, 0)) {
            thing = deck->thing_count;
            TRY(deck_add_thing(deck, &named, error));
        }
        if (thing == HUNCH_NONE) {
            known->has_dormant = true;
            continue;
        }
        if (deck_thing_by_key(deck, named.key) != thing &&
            !map_set(&known->renamed_things, named.key, thing))
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

static hunch_status read_lesson_questions(sql *db, knowledge *known, int64_t since,
                                          hunch_error *error)
{
    hunch_deck *deck = known->deck;
    sql_rows *rows = sql_query(db,
                               "SELECT key, text, taught FROM question_sum"
                               " WHERE deck = ?1 AND revision > ?2 ORDER BY taught = 0, key",
                               VALUES(NUMBER(known->deck_id), NUMBER(since)));
    while (sql_next(db, rows)) {
        const char *key = sql_text(rows, 0), *text = sql_text(rows, 1);
        size_t question;
        TRY(deck_match_question(&question, deck, key, text, error));
        if (question == HUNCH_NONE && sql_number(rows, 2) > 0 && has_room(deck, 0, 1)) {
            TRY(deck_add_question(deck, key, text, error));
            deck->questions[deck->question_count - 1].is_taught = true;
        } else if (question == HUNCH_NONE) {
            known->has_dormant = true;
        } else if (deck_question_by_key(deck, key) != question &&
                   !map_set(&known->renamed_questions, key, question)) {
            return FAIL_MEMORY(error);
        }
    }
    return HUNCH_OK;
}

static size_t look_up(const map *keys, const map *renamed, const char *key)
{
    size_t index = map_get(keys, key);
    return index == HUNCH_NONE ? map_get(renamed, key) : index;
}

static void count_games(sql *db, knowledge *known)
{
    hunch_deck *deck = known->deck;
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        deck->things[thing].games = 0;
    sql_rows *rows = sql_query(db, "SELECT key, games FROM thing_sum WHERE deck = ?1",
                               VALUES(NUMBER(known->deck_id)));
    while (sql_next(db, rows)) {
        size_t thing = look_up(&deck->thing_keys, &known->renamed_things, sql_text(rows, 0));
        if (thing != HUNCH_NONE)
            deck->things[thing].games += (uint32_t)sql_number(rows, 1);
    }
}

static hunch_status add_sums(cell *cells, sql *db, const knowledge *known, const char *question)
{
    sql_rows *rows =
        sql_query(db, "SELECT thing, yes, answers FROM cell_sum WHERE deck = ?1 AND question = ?2",
                  VALUES(NUMBER(known->deck_id), TEXT(question)));
    while (sql_next(db, rows)) {
        size_t thing = look_up(&known->deck->thing_keys, &known->renamed_things, sql_text(rows, 0));
        int64_t yes = sql_number(rows, 1), answers = sql_number(rows, 2);
        if (yes < 0 || answers < 0 || answers > CELL_MAX_ANSWERS || yes > CELL_YES * answers)
            return store_damaged(db, "a sum of lessons is impossible");
        if (thing != HUNCH_NONE)
            cells[thing] = cell_add(cells[thing], (cell){(uint32_t)yes, (uint32_t)answers});
    }
    return HUNCH_OK;
}

static hunch_status add_lessons(cell *cells, sql *db, const knowledge *known, size_t question)
{
    TRY(add_sums(cells, db, known, known->deck->questions[question].key));
    const char *key;
    size_t index;
    for (const struct map_entry *entry = NULL;
         (entry = map_next(&known->renamed_questions, entry, &key, &index));)
        if (index == question)
            TRY(add_sums(cells, db, known, key));
    return HUNCH_OK;
}

/* `cells` has room for the absent things too. */
static hunch_status read_base_cells(cell *cells, sql *db, const knowledge *known, size_t question)
{
    const struct absences *absent = &known->absent_things;
    size_t count = known->base_things + absent->count, position = question, size = 0;
    memset(cells, 0, known->deck->thing_count * sizeof *cells);
    if (question >= known->base_questions)
        return HUNCH_OK;
    for (size_t i = 0; i < known->absent_questions.count; i++)
        position += known->absent_questions.positions[i] <= position;
    sql_rows *rows =
        sql_query(db, "SELECT cells FROM base_question WHERE deck = ?1 AND position = ?2",
                  VALUES(NUMBER(known->deck_id), NUMBER(position)));
    const uint8_t *bytes = sql_next(db, rows) ? sql_blob(rows, 0, &size) : NULL;
    if (!column_decode(cells, count, bytes, size))
        return store_damaged(db, "a question's answers cannot be read");
    for (size_t i = absent->count; i-- > 0;) {
        cell *gone = cells + absent->positions[i];
        memmove(gone, gone + 1, (--count - absent->positions[i]) * sizeof *cells);
        cells[count] = (cell){0, 0};
    }
    return HUNCH_OK;
}

static hunch_status study_base(cell *cells, sql *db, knowledge *known, hunch_error *error)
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
static hunch_status collect_prepared(cell *cells, sql *db, knowledge *known, hunch_error *error)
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

static hunch_status begin_guesser(bool *has_base_columns, sql *db, knowledge *known,
                                  hunch_error *error)
{
    TRY(guesser_create(&known->guesser, known->deck, &USUAL_TUNING, error));
    /* What is prepared covers the whole stored base, and holds beliefs but no cells. */
    const bool may_be_prepared = known->form == KNOWLEDGE_GUESSER &&
                                 known->absent_things.count + known->absent_questions.count == 0;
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
    cell *cells = array_new(2 * known->base_things + known->absent_things.count, sizeof *cells);
    status = cells ? study_base(cells, db, known, error) : FAIL_MEMORY(error);
    if (status == HUNCH_OK && *has_base_columns)
        status = collect_prepared(cells, db, known, error);
    free(cells);
    return status;
}

/* `cells` has room for two columns. */
static hunch_status read_column(cell *cells, sql *db, knowledge *known, size_t question,
                                hunch_error *error)
{
    const size_t things = known->deck->thing_count;
    TRY(read_base_cells(cells, db, known, question));
    cell *lessons = memset(cells + things, 0, things * sizeof *cells);
    if (known->form != KNOWLEDGE_BASE)
        TRY(add_lessons(lessons, db, known, question));
    if (known->guesser)
        TRY(guesser_load_column(known->guesser, question, cells, lessons, error));
    if (known->form == KNOWLEDGE_GUESSER)
        return HUNCH_OK;
    for (size_t thing = 0; thing < things; thing++)
        if (known->form != KNOWLEDGE_BASE_FIRST || cells[thing].answers == 0)
            cells[thing] = cell_add(cells[thing], lessons[thing]);
    return deck_set_column(known->deck, question, cells, error);
}

static hunch_status read_columns(cell *cells, sql *db, knowledge *known, bool all,
                                 hunch_error *error)
{
    if (all) {
        const size_t questions = known->deck->question_count;
        for (size_t question = 0; question < questions; question++) {
            TRY(read_column(cells, db, known, question, error));
            progress_tell(known->listener, "Preparing the deck", question + 1, questions);
        }
        return HUNCH_OK;
    }
    sql_rows *rows = sql_query(db, "SELECT key FROM question_sum WHERE deck = ?1 AND revision > ?2",
                               VALUES(NUMBER(known->deck_id), NUMBER(known->revision)));
    while (sql_next(db, rows)) {
        size_t question =
            look_up(&known->deck->question_keys, &known->renamed_questions, sql_text(rows, 0));
        if (question != HUNCH_NONE)
            TRY(read_column(cells, db, known, question, error));
    }
    return HUNCH_OK;
}

static hunch_status catch_up(sql *db, const char *name, knowledge *known, hunch_error *error)
{
    deck_row stored;
    TRY(decks_follow(&stored, db, name, error));
    bool afresh = !known->deck || stored.id != known->deck_id ||
                  stored.reload_revision > known->revision || known->epoch != store_epoch(db);
    if (!afresh && stored.revision == known->revision)
        return HUNCH_OK;
    afresh = afresh || has_any_returned(db, known);
    if (afresh && known->needs_load) {
        *known->needs_load = true;
        return FAIL(error, HUNCH_STORAGE, "the deck is not loaded yet");
    }
    bool has_base_columns = !afresh;
    if (afresh) {
        knowledge_free(known);
        known->deck_id = stored.id;
        known->epoch = store_epoch(db);
        TRY(read_base_catalogue(db, known, error));
        if (known->form == KNOWLEDGE_GUESSER || known->form == KNOWLEDGE_BOTH)
            TRY(begin_guesser(&has_base_columns, db, known, error));
    }
    size_t things_before = known->deck->thing_count;
    /* A dormant entry may match one that has been taught since, though its own row is unchanged. */
    const int64_t since = known->has_dormant ? 0 : known->revision;
    if (known->form != KNOWLEDGE_BASE) {
        TRY(read_lesson_things(db, known, since, error));
        TRY(read_lesson_questions(db, known, since, error));
        count_games(db, known);
    }

    if (known->form != KNOWLEDGE_CATALOGUE && !known->defers_cells) {
        /* A newly taught thing may wake dormant answers in any column. */
        bool all = !has_base_columns ||
                   (!afresh && known->has_dormant && known->deck->thing_count > things_before);
        cell *cells =
            array_new(2 * known->deck->thing_count + known->absent_things.count, sizeof *cells);
        hunch_status status =
            cells ? read_columns(cells, db, known, all, error) : FAIL_MEMORY(error);
        free(cells);
        TRY(status);
    }
    known->revision = stored.revision;
    return known->guesser ? guesser_prepare(known->guesser, error) : HUNCH_OK;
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
    cell *cells =
        array_new(2 * known->deck->thing_count + known->absent_things.count, sizeof *cells);
    const hunch_status status =
        cells ? read_column(cells, db, known, question, error) : FAIL_MEMORY(error);
    free(cells);
    return status;
}

hunch_status store_catch_up(store *db, const char *name, knowledge *known, hunch_error *error)
{
    store_begin(db, STORE_READ);
    const hunch_status status = store_end(db, knowledge_catch_up(db, name, known, error), error);
    if (status != HUNCH_OK)
        knowledge_free(known);
    prepared_save(&known->prepared, db);
    return status;
}

hunch_status store_load_deck(hunch_deck **out, store *db, const char *name, knowledge_form form,
                             hunch_error *error)
{
    knowledge known = {.form = form};
    TRY(store_catch_up(db, name, &known, error));
    *out = known.deck;
    known.deck = NULL;
    knowledge_free(&known);
    return HUNCH_OK;
}

size_t knowledge_size(const knowledge *known)
{
    /* A name with its key, their copies in the indexes, and the indexes' entries. */
    enum { TEXT_BYTES = 256 };
    return (known->guesser ? guesser_size(known->guesser) : 0) +
           known->deck->thing_count * (sizeof(deck_thing) + TEXT_BYTES) +
           known->deck->question_count * (sizeof(deck_question) + TEXT_BYTES);
}
