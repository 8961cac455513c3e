/* /api/v1/decks and /api/v1/pictures. */
#include "core/decks.h"
#include "api/request.h"
#include "core/deck_list.h"
#include "core/deck_upload.h"
#include "core/pictures.h"
#include "core/unheard.h"
#include "core/workshop.h"
#include "core/workshop_view.h"
#include "game/options.h"

#include <string.h>

hunch_status decks_list(reply *out, const request *asked, hunch_error *error)
{
    json_t *decks;
    TRY(deck_list(&decks, asked->app, &asked->who, request_query(asked, "language"), error));
    return reply_json(out, 200, json_pack("{s:o}", "decks", decks), error);
}

static hunch_status create(json_t **report, importer *work, const request *asked,
                           const json_t *body, hunch_error *error)
{
    char receipt[RECEIPT_NAME_SIZE];
    uploaded_deck sent = {.target.receipt = receipt,
                          .photos = json_object_get(body, "photos"),
                          .wordings = json_object_get(body, "wordings")};
    TRY(option_text(&sent.target.name, body, "name", error));
    TRY(option_flag(&sent.target.replaces, body, "replace", error));
    TRY(option_flag(&work->is_preview, body, "preview", error));
    if ((!sent.target.name && !work->is_preview) || (sent.photos && !json_is_array(sent.photos)))
        return FAIL(error, HUNCH_INVALID,
                    "a deck needs its \"name\", and any \"photos\" as a list");
#define READ_OPTION(name) TRY(option_text(&work->options.name, body, #name, error));
    IMPORT_OPTIONS(READ_OPTION)
    TRY(option_text(&sent.text, body, "text", error));
    TRY(option_text(&sent.file, body, "file", error));
    TRY(request_name_receipt(receipt, asked, error));
    return deck_upload(report, asked->app, &asked->who, work, &sent, error);
}

hunch_status decks_create(reply *out, const request *asked, hunch_error *error)
{
    json_t *body, *report = NULL;
    importer work = {.listener = asked->app->listener};
    TRY(request_object(&body, out, asked, error));
    hunch_status status = create(&report, &work, asked, body, error);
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
    TRY(workshop_show(&deck, asked->app, &asked->who, asked->name, &query, error));
    return reply_json(out, 200, deck, error);
}

hunch_status decks_findings(reply *out, const request *asked, hunch_error *error)
{
    json_t *findings;
    TRY(workshop_show_findings(&findings, asked->app, &asked->who, asked->name, error));
    return reply_json(out, 200, findings, error);
}

hunch_status decks_edit(reply *out, const request *asked, hunch_error *error)
{
    json_t *body, *deck = NULL;
    page_query query;
    TRY(read_page_query(&query, asked, error));
    char receipt[RECEIPT_NAME_SIZE];
    TRY(request_name_receipt(receipt, asked, error));
    TRY(request_object(&body, out, asked, error));
    json_t *notes = json_array();
    hunch_status status = workshop_edit(notes, asked->app, &asked->who, asked->name,
                                        json_object_get(body, "edits"), receipt, error);
    if (status == HUNCH_OK)
        status = workshop_show(&deck, asked->app, &asked->who, asked->name, &query, error);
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
        deck_rename(asked->app, &asked->who, asked->name, field_text(body, "name"), error);
    json_decref(body);
    TRY(status);
    out->status = 204;
    return HUNCH_OK;
}

hunch_status decks_remove(reply *out, const request *asked, hunch_error *error)
{
    TRY(deck_remove(asked->app, &asked->who, asked->name, error));
    out->status = 204;
    return HUNCH_OK;
}

hunch_status decks_clear_unheard(reply *out, const request *asked, hunch_error *error)
{
    TRY(unheard_clear(asked->app, &asked->who, asked->name, error));
    out->status = 204;
    return HUNCH_OK;
}

hunch_status decks_download(reply *out, const request *asked, hunch_error *error)
{
    const char *format = request_query(asked, "format");
    const bool is_json = !format || strcmp(format, "json") == 0;
    if (!is_json && strcmp(format, "csv") != 0)
        return FAIL(error, HUNCH_INVALID, "\"format\" must be json or csv");
    bool is_handout = false, with_pictures = true;
    TRY(request_flag(&is_handout, asked, "share", error));
    TRY(request_flag(&with_pictures, asked, "pictures", error));
    if (is_handout ? !is_json : !with_pictures)
        return FAIL(error, HUNCH_INVALID,
                    "?share=true needs the format json, and ?pictures=false needs ?share=true");
    /* Without the mark, Excel takes a table for Windows-1252. */
    buffer_add_text(&out->body, is_json ? "" : "\uFEFF");
    TRY(is_handout ? deck_export_handout(&out->body, asked->app, &asked->who, asked->name,
                                         with_pictures, error)
                   : deck_export(&out->body, asked->app, &asked->who, asked->name,
                                 request_query(asked, "language"),
                                 is_json ? EXPORT_JSON : EXPORT_TABLE, error));
    out->type = is_json ? "application/json" : "text/csv; charset=utf-8";
    return reply_as_file(out, asked->name, is_json ? ".json" : ".csv", error);
}

hunch_status pictures_show(reply *out, const request *asked, hunch_error *error)
{
    TRY(picture_read(&out->body, &out->type, asked->app, &asked->who, asked->name, error));
    out->status = 200;
    out->cached = CACHED_FOR_GOOD;
    return HUNCH_OK;
}
