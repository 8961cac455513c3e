#include "core/transfer.h"

#include "core/base_write.h"
#include "core/deck_access.h"
#include "core/deck_change.h"
#include "core/deck_language.h"
#include "core/handout.h"
#include "core/knowledge.h"
#include "core/lessons.h"
#include "core/pictures.h"
#include "core/unasked.h"
#include "deck/edit.h"
#include "format/csv.h"
#include "format/deck_json.h"
#include "format/short_lesson.h"
#include "json/values.h"

#include <string.h>

/* Up to both of these an export stays in version 1, which release 1.0.0 reads. The second is the
 * largest file that the workshop uploads. */
enum { MOST_LESSONS_IN_FULL = 5000, MOST_BYTES_IN_FULL = 23 << 20 };

static hunch_status gather_typed(void *typed, json_t *listed, hunch_error *error)
{
    return lesson_gather_typed(typed, json_object_get(listed, "answers"), error);
}

static bool has_taught_entry(const hunch_deck *deck)
{
    bool has_one = false;
    for (size_t i = 0; i < deck->thing_count; i++)
        has_one |= deck->things[i].is_taught;
    for (size_t i = 0; i < deck->question_count; i++)
        has_one |= deck->questions[i].is_taught;
    return has_one;
}

/* An entry that is marked as taught, in a file that has lost its lesson, would never show. */
static hunch_status adopt_orphans(hunch_deck *deck, const file_lessons *lessons, hunch_error *error)
{
    if (!has_taught_entry(deck))
        return HUNCH_OK;
    typed_keys typed = {0};
    const hunch_status status = file_lessons_visit(lessons, gather_typed, &typed, error);
    for (size_t i = 0; i < deck->thing_count; i++)
        deck->things[i].is_taught &= map_has(&typed.things, deck->things[i].key);
    for (size_t i = 0; i < deck->question_count; i++)
        deck->questions[i].is_taught &= map_has(&typed.questions, deck->questions[i].key);
    typed_keys_free(&typed);
    return status;
}

typedef struct destination {
    store *db;
    const char *deck;
} destination;

static hunch_status restore_lesson(void *context, json_t *listed, hunch_error *error)
{
    const destination *to = context;
    return lessons_restore(to->db, to->deck, listed, error);
}

/* The topics came after version 1.0.0, in which an import could take their names. So one that
 * nobody has played gives way. */
static bool is_name_taken(store *db, const char *name)
{
    deck_row deck;
    deck_details stored;
    if (!deck_row_find(&deck, db, name) || !deck_row_details(&stored, db, deck.id))
        return false;
    return !stored.fingerprint || strcmp(name, "things") == 0 || strcmp(name, "animals") == 0 ||
           strcmp(name, "faces") == 0 || deck_row_count_lessons(db, deck.id) > 0;
}

typedef struct ready_import {
    const import_target *target;
    const importer *work;
    encoded_columns columns;
    char key[TOKEN_SIZE]; /* "" unless the file says that the deck is hidden */
    unasked_questions unasked;
} ready_import;

static hunch_status put_import(store *db, void *context, hunch_error *error)
{
    ready_import *ready = context;
    const importer *work = ready->work;
    const char *name = ready->target->name;
    if (!ready->target->replaces && is_name_taken(db, name))
        return FAIL(error, HUNCH_CONFLICT, "there is a deck named \"%s\" already", name);
    TRY(unasked_find(&ready->unasked, db, name, work->deck, error));
    TRY(base_write(db, name, work->deck, &ready->columns, NULL, error));
    TRY(file_lessons_visit(&work->extras.lessons, restore_lesson, &(destination){db, name}, error));
    return *ready->key ? decks_hide(db, name, ready->key, error) : HUNCH_OK;
}

hunch_status deck_import(core *app, const actor *who, const import_target *target, importer *work,
                         hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    TRY(adopt_orphans(work->deck, &work->extras.lessons, error));
    TRY(name_check(target->name, error));
    ready_import ready = {
        .target = target, .work = work, .columns = base_encode_columns(work->deck)};
    if (work->extras.is_hidden)
        core_token(ready.key, app);
    const hunch_status status = deck_change_once(app, target->receipt, put_import, &ready, error);
    encoded_columns_free(&ready.columns);
    /* The deck is stored by now, so a want of memory for the note is no failure. */
    if (status == HUNCH_OK && ready.unasked.count > 0)
        (void)import_note(
            work, NULL,
            "The deck's lessons answer questions that this file lacks (%zu in all), such as \"%s\" "
            "Those answers are kept, and count again if you import a file that has the questions. "
            "If a column is now read in another way, --columns gives it its old role.",
            ready.unasked.count, ready.unasked.first);
    return status;
}

static hunch_status inline_pictures(hunch_deck *deck, store *db, hunch_error *error)
{
    for (size_t thing = 0; thing < deck->thing_count; thing++) {
        if (!*deck->things[thing].picture)
            continue;
        buffer url = {0};
        hunch_status status = pictures_add_url(&url, db, deck->things[thing].picture, error);
        if (status == HUNCH_OK)
            status = deck_set_picture(deck, thing, url.bytes, error);
        buffer_free(&url);
        TRY(status);
    }
    return HUNCH_OK;
}

typedef struct lesson_writer {
    buffer *out;
    const hunch_deck *deck;
    bool is_short, is_translated, has_begun;
} lesson_writer;

static hunch_status add_lesson(void *context, json_t *listed, hunch_error *error)
{
    lesson_writer *writer = context;
    if (writer->is_translated)
        TRY(deck_put_lesson_into(listed, writer->deck, error));
    if (writer->is_short)
        TRY(lesson_shorten(listed, writer->deck, error));
    if (writer->has_begun)
        buffer_add_text(writer->out, writer->is_short ? ",\n" : ", ");
    writer->has_begun = true;
    json_add_text(writer->out, listed, writer->is_short ? JSON_TEXT_TIGHT : JSON_TEXT_SPACED);
    return writer->out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

/* Leaves the object open, for the lessons to follow. */
static hunch_status add_base(buffer *out, const hunch_deck *deck, bool is_short, bool is_hidden,
                             hunch_error *error)
{
    json_t *base = is_short ? deck_to_short_json(deck) : deck_to_json(deck);
    const hunch_status status = pack_merge(base, error, "{s:b}", "hidden", is_hidden);
    json_add_text(out, base, JSON_TEXT_SPACED);
    json_decref(base);
    if (!out->failed)
        buffer_resize(out, out->size - 1);
    return status;
}

static hunch_status add_file(buffer *out, store *db, const knowledge *known, bool is_short,
                             bool is_translated, hunch_error *error)
{
    TRY(add_base(out, known->deck, is_short, decks_is_hidden(db, known->deck_id), error));
    buffer_add_text(out, is_short ? ", \"lessons\": [\n" : ", \"lessons\": [");
    lesson_writer writer = {
        .out = out, .deck = known->deck, .is_short = is_short, .is_translated = is_translated};
    TRY(lessons_visit(db, known->deck_id, add_lesson, &writer, error));
    buffer_add_text(out, is_short ? "\n]}\n" : "]}\n");
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static bool may_fit_in_full(store *db, const knowledge *known)
{
    const size_t cells = known->deck->thing_count * known->deck->question_count;
    return cells * strlen("?,") <= MOST_BYTES_IN_FULL &&
           deck_row_count_lessons(db, known->deck_id) <= MOST_LESSONS_IN_FULL;
}

static hunch_status export_deck(buffer *out, store *db, knowledge *known, const char *name,
                                const char *language_tag, bool is_short, hunch_error *error)
{
    TRY(knowledge_catch_up(db, name, known, error));
    const bool was_english = language_is_english(known->deck->language);
    TRY(deck_put_into(&known->deck, name, language_tag, error));
    const bool is_translated = was_english && !language_is_english(known->deck->language);
    TRY(inline_pictures(known->deck, db, error));
    if (!is_short && may_fit_in_full(db, known)) {
        const size_t start = out->size;
        TRY(add_file(out, db, known, false, is_translated, error));
        if (out->size - start <= MOST_BYTES_IN_FULL)
            return HUNCH_OK;
        buffer_resize(out, start);
    }
    return add_file(out, db, known, true, is_translated, error);
}

static hunch_status add_json(buffer *out, store *db, const char *name, const char *language_tag,
                             bool is_short, hunch_error *error)
{
    knowledge known = {.form = KNOWLEDGE_BASE};
    store_begin(db, STORE_READ);
    const hunch_status status =
        store_end(db, export_deck(out, db, &known, name, language_tag, is_short, error), error);
    knowledge_free(&known);
    return status;
}

static hunch_status add_table(buffer *out, store *db, const char *name, const char *language_tag,
                              hunch_error *error)
{
    hunch_deck *deck;
    TRY(knowledge_load_deck(&deck, db, name, KNOWLEDGE_POOLED, error));
    const hunch_status status = deck_put_into(&deck, name, language_tag, error);
    if (status == HUNCH_OK)
        csv_add_deck(out, deck);
    hunch_deck_free(deck);
    return status;
}

hunch_status deck_export(buffer *out, core *app, const actor *who, const char *name,
                         const char *language_tag, export_form form, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    TRY(form != EXPORT_TABLE
            ? add_json(out, app->db, name, language_tag, form == EXPORT_SHORT_JSON, error)
            : add_table(out, app->db, name, language_tag, error));
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status add_handout(buffer *out, hunch_deck *deck, store *db, bool with_pictures,
                                hunch_error *error)
{
    if (with_pictures) {
        store_begin(db, STORE_READ);
        TRY(store_end(db, inline_pictures(deck, db, error), error));
    } else {
        TRY(deck_clear_pictures(deck, error));
    }
    json_t *whole = deck_to_short_json(deck);
    json_add_text(out, whole, JSON_TEXT_TIGHT);
    json_decref(whole);
    buffer_add_char(out, '\n');
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status deck_export_handout(buffer *out, core *app, const actor *who, const char *name,
                                 bool with_pictures, hunch_error *error)
{
    hunch_deck *deck;
    TRY(actor_require(who, ACTOR_OWNER, error));
    TRY(handout_load(&deck, app->db, name, error));
    const hunch_status status = add_handout(out, deck, app->db, with_pictures, error);
    hunch_deck_free(deck);
    return status;
}
