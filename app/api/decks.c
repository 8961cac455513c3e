/* /api/v1/decks and /api/v1/pictures. */
#include "store/decks.h"
#include "api/request.h"
#include "core/deck_list.h"
#include "core/findings.h"
#include "core/import_photos.h"
#include "core/transfer.h"
#include "core/workshop.h"
#include "core/workshop_view.h"
#include "format/deck_json.h"
#include "game/options.h"
#include "store/built_in.h"
#include "store/pictures.h"
#include "store/receipts.h"

#include <stdlib.h>

hunch_status decks_list(reply *out, const request *asked, hunch_error *error)
{
    json_t *decks;
    TRY(store_describe_decks(&decks, asked->app->db, asked->who.role == ACTOR_OWNER, error));
    return reply_json(out, 200, json_pack("{s:o}", "decks", decks), error);
}

static hunch_status read_source(importer *work, const json_t *body, hunch_error *error)
{
    const char *text = NULL, *file = NULL;
#define READ_OPTION(name) TRY(option_text(&work->options.name, body, #name, error));
    IMPORT_OPTIONS(READ_OPTION)
    TRY(option_text(&text, body, "text", error));
    TRY(option_text(&file, body, "file", error));
    if (!file)
        return text ? import_file(work, text, strlen(text), error) : import_nothing(work, error);
    buffer bytes = {0};
    hunch_status status = base64_add_bytes(&bytes, file, error);
    if (status == HUNCH_OK)
        status = import_file(work, buffer_text(&bytes), bytes.size, error);
    buffer_free(&bytes);
    return status;
}

/* The first things and questions, and the findings where those are quick to make. */
static hunch_status add_preview(json_t *report, const hunch_deck *deck, progress *listener,
                                hunch_error *error)
{
    enum { THINGS_SHOWN = 30, QUESTIONS_SHOWN = 40 };
    json_t *findings = NULL;
    if (workshop_shows_whole(deck))
        TRY(findings_of(&findings, deck, listener, error));
    return pack_merge(report, error, "{s:o*, s:o}", "findings", findings, "sample",
                      deck_corner_to_json(deck, THINGS_SHOWN, QUESTIONS_SHOWN));
}

static hunch_status put_once(const request *asked, const char *name, const importer *work,
                             bool replace, hunch_error *error)
{
    store *db = asked->app->db;
    char receipt[RECEIPT_NAME_SIZE], result[GAME_ID_SIZE], key[TOKEN_SIZE];
    TRY(request_name_receipt(receipt, asked, error));
    TRY(store_find_receipt(result, db, receipt, error));
    if (*result)
        return HUNCH_OK;
    core_token(key, asked->app);
    store_begin_unit(db);
    hunch_status status = store_put_import(db, name, work, replace, key, error);
    if (status == HUNCH_OK)
        status = store_keep_receipt(db, receipt, "done", asked->app->now(), error);
    return store_end_unit(db, status, error);
}

static hunch_status create(json_t *report, importer *work, const request *asked, const json_t *body,
                           hunch_error *error)
{
    const char *name = NULL;
    bool replace = false, preview = false;
    const json_t *photos = json_object_get(body, "photos");
    json_t *matches;
    TRY(option_text(&name, body, "name", error));
    TRY(option_flag(&replace, body, "replace", error));
    TRY(option_flag(&preview, body, "preview", error));
    if ((!name && !preview) || (photos && !json_is_array(photos)))
        return FAIL(error, HUNCH_INVALID,
                    "a deck needs its \"name\", and any \"photos\" as a list");
    const hunch_status status = read_source(work, body, error);
    TRY(status == HUNCH_CONFLICT || status == HUNCH_NOT_FOUND ? HUNCH_INVALID : status);
    TRY(import_photos(&matches, work, photos, work->deck->thing_count == 0, error));
    TRY(pack_merge(report, error, "{s:i, s:i, s:O, s:o}", "things", (int)work->deck->thing_count,
                   "questions", (int)work->deck->question_count, "notes", work->notes, "photos",
                   matches));
    return preview ? add_preview(report, work->deck, work->listener, error)
                   : put_once(asked, name, work, replace, error);
}

hunch_status decks_create(reply *out, const request *asked, hunch_error *error)
{
    json_t *body, *report = NULL;
    importer work = {.listener = asked->app->listener};
    TRY(request_object(&body, out, asked, error));
    hunch_status status = pack(&report, error, "{}");
    if (status == HUNCH_OK)
        status = create(report, &work, asked, body, error);
    if (status == HUNCH_OK)
        status =
            reply_json(out, field_flag(body, "preview") ? 200 : 201, json_incref(report), error);
    else if (json_array_size(work.choices) > 0)
        out->choices = json_incref(work.choices);
    import_free(&work);
    json_decref(report);
    json_decref(body);
    return status;
}

static hunch_status read_page_query(page_query *out, const request *asked, hunch_error *error)
{
    *out = (page_query){.things.search = request_query(asked, "find_thing"),
                        .questions.search = request_query(asked, "find_question")};
    out->is_given = out->things.search || out->questions.search || request_query(asked, "things") ||
                    request_query(asked, "questions");
    TRY(request_number(&out->things.first, asked, "things", error));
    return request_number(&out->questions.first, asked, "questions", error);
}

hunch_status decks_show(reply *out, const request *asked, hunch_error *error)
{
    json_t *deck;
    page_query query;
    TRY(read_page_query(&query, asked, error));
    TRY(store_show_deck(&deck, asked->app->db, asked->name, &query, error));
    return reply_json(out, 200, deck, error);
}

hunch_status decks_findings(reply *out, const request *asked, hunch_error *error)
{
    json_t *findings;
    TRY(store_show_findings(&findings, asked->app->db, asked->name, asked->app->listener, error));
    return reply_json(out, 200, findings, error);
}

static hunch_status edit_once(json_t *notes, const request *asked, const json_t *edits,
                              hunch_error *error)
{
    store *db = asked->app->db;
    char receipt[RECEIPT_NAME_SIZE], result[GAME_ID_SIZE];
    TRY(request_name_receipt(receipt, asked, error));
    TRY(store_find_receipt(result, db, receipt, error));
    if (*result)
        return HUNCH_OK;
    store_begin_unit(db);
    hunch_status status = store_edit_deck(notes, db, asked->name, edits, error);
    if (status == HUNCH_OK)
        status = store_keep_receipt(db, receipt, "done", asked->app->now(), error);
    return store_end_unit(db, status, error);
}

hunch_status decks_edit(reply *out, const request *asked, hunch_error *error)
{
    json_t *body, *deck = NULL;
    page_query query;
    TRY(read_page_query(&query, asked, error));
    TRY(request_object(&body, out, asked, error));
    json_t *notes = json_array();
    hunch_status status = edit_once(notes, asked, json_object_get(body, "edits"), error);
    if (status == HUNCH_OK)
        status = store_show_deck(&deck, asked->app->db, asked->name, &query, error);
    if (status == HUNCH_OK)
        status = pack_merge(deck, error, "{s:O}", "notes", notes);
    json_decref(body);
    json_decref(notes);
    TRY(hand_over(&deck, deck, status));
    return reply_json(out, 200, deck, error);
}

hunch_status decks_rename(reply *out, const request *asked, hunch_error *error)
{
    json_t *body;
    TRY(request_object(&body, out, asked, error));
    const hunch_status status =
        store_rename_deck(asked->app->db, asked->name, field_text(body, "name"), error);
    json_decref(body);
    TRY(status);
    out->status = 204;
    return built_in_install(asked->app->db, error);
}

hunch_status decks_remove(reply *out, const request *asked, hunch_error *error)
{
    TRY(store_remove_deck(asked->app->db, asked->name, error));
    out->status = 204;
    return built_in_install(asked->app->db, error);
}

hunch_status decks_download(reply *out, const request *asked, hunch_error *error)
{
    const char *format = request_query(asked, "format");
    const bool is_json = !format || strcmp(format, "json") == 0;
    if (!is_json && strcmp(format, "csv") != 0)
        return FAIL(error, HUNCH_INVALID, "\"format\" must be json or csv");
    /* Without the mark, Excel takes a table for Windows-1252. */
    buffer_add_text(&out->body, is_json ? "" : "\uFEFF");
    TRY(store_export_deck(&out->body, asked->app->db, asked->name, is_json, error));
    out->type = is_json ? "application/json" : "text/csv; charset=utf-8";
    return reply_as_file(out, asked->name, is_json ? ".json" : ".csv", error);
}

hunch_status pictures_show(reply *out, const request *asked, hunch_error *error)
{
    TRY(store_read_picture(&out->body, &out->type, asked->app->db, asked->name, error));
    out->status = 200;
    out->cached = CACHED_FOR_GOOD;
    return HUNCH_OK;
}
