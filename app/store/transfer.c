#include "store/transfer.h"

#include "deck/edit.h"
#include "format/csv.h"
#include "format/deck_json.h"
#include "store/decks.h"
#include "store/json.h"
#include "store/knowledge.h"
#include "store/lessons.h"
#include "store/pictures.h"
#include "store/sql.h"

/* An entry that is marked as taught, in a file that has lost its lesson, would never show. */
static hunch_status adopt_orphans(hunch_deck *deck, const json_t *lessons, hunch_error *error)
{
    json_t *typed;
    int failed = 0;
    TRY(pack(&typed, error, "{s:{}, s:{}}", "things", "questions"));
    for (size_t i = 0; i < json_array_size(lessons); i++)
        failed |=
            lesson_gather_typed(typed, json_object_get(json_array_get(lessons, i), "answers"));
    for (size_t i = 0; i < deck->thing_count; i++)
        deck->things[i].is_taught &=
            field_flag(json_object_get(typed, "things"), deck->things[i].key);
    for (size_t i = 0; i < deck->question_count; i++)
        deck->questions[i].is_taught &=
            field_flag(json_object_get(typed, "questions"), deck->questions[i].key);
    json_decref(typed);
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status put_import(sql *db, const char *name, const importer *work, bool replace,
                               const char *key, hunch_error *error)
{
    size_t index;
    const json_t *each;
    TRY(adopt_orphans(work->deck, work->extras.lessons, error));
    TRY(decks_put(db, name, work->deck, replace, error));
    json_array_foreach (work->extras.lessons, index, each) {
        const hunch_status status = lessons_restore(db, name, each, error);
        TRY(ERROR_AT(status, error, "lesson %zu", index + 1));
    }
    return work->extras.is_hidden ? decks_hide(db, name, key, error) : HUNCH_OK;
}

hunch_status store_put_import(store *db, const char *name, const importer *work, bool replace,
                              const char *key, hunch_error *error)
{
    sql_begin(db, SQL_WRITE);
    return sql_end(db, put_import(db, name, work, replace, key, error), error);
}

static hunch_status inline_pictures(hunch_deck *deck, sql *db, hunch_error *error)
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

static hunch_status export_deck(json_t **out, sql *db, knowledge *known, const char *name,
                                hunch_error *error)
{
    TRY(knowledge_catch_up(db, name, known, error));
    TRY(inline_pictures(known->deck, db, error));
    *out = deck_to_json(known->deck);
    const bool is_hidden = sql_scalar(db, "SELECT 1 FROM deck WHERE id = ?1 AND link_key <> ''",
                                      VALUES(NUMBER(known->deck_id)));
    TRY(pack_merge(*out, error, "{s:b, s:[]}", "hidden", is_hidden, "lessons"));
    return lessons_list(json_object_get(*out, "lessons"), db, known->deck_id, error);
}

static hunch_status add_json(buffer *out, store *db, const char *name, hunch_error *error)
{
    knowledge known = {.form = KNOWLEDGE_BASE};
    json_t *made = NULL;
    sql_begin(db, SQL_READ);
    const hunch_status status = sql_end(db, export_deck(&made, db, &known, name, error), error);
    knowledge_free(&known);
    if (status == HUNCH_OK)
        json_add_text(out, made, JSON_TEXT_SPACED);
    buffer_add_char(out, '\n');
    json_decref(made);
    return status;
}

static hunch_status add_table(buffer *out, store *db, const char *name, hunch_error *error)
{
    hunch_deck *deck;
    TRY(store_load_deck(&deck, db, name, KNOWLEDGE_POOLED, error));
    csv_add_deck(out, deck);
    hunch_deck_free(deck);
    return HUNCH_OK;
}

hunch_status store_export_deck(buffer *out, store *db, const char *name, bool as_json,
                               hunch_error *error)
{
    TRY(as_json ? add_json(out, db, name, error) : add_table(out, db, name, error));
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}
