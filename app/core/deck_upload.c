#include "core/deck_upload.h"

#include "core/findings.h"
#include "core/import_photos.h"
#include "core/pictures.h"
#include "core/workshop_view.h"
#include "deck/edit.h"
#include "format/deck_json.h"
#include "json/values.h"

#include <string.h>

static hunch_status read_source(importer *work, const char *file, const char *text,
                                hunch_error *error)
{
    if (!file)
        return text ? import_file(work, text, strlen(text), error) : import_nothing(work, error);
    buffer bytes = {0};
    hunch_status status = base64_add_bytes(&bytes, file, error);
    if (status == HUNCH_OK)
        status = import_file(work, buffer_text(&bytes), bytes.size, error);
    buffer_free(&bytes);
    return status;
}

static hunch_status reword(hunch_deck *deck, const json_t *wordings, hunch_error *error)
{
    const char *key;
    json_t *text;
    if (wordings && !json_is_object(wordings))
        return FAIL(error, HUNCH_INVALID,
                    "\"wordings\" must be an object with a text for each key");
    json_object_foreach ((json_t *)wordings, key, text) {
        const size_t question = deck_question_by_key(deck, key);
        if (question == HUNCH_NONE || !json_is_string(text))
            return FAIL(error, HUNCH_INVALID,
                        "\"wordings\" needs a question's key and a text, but has \"%.60s\"", key);
        const hunch_status status =
            deck_reword_question(deck, question, json_string_value(text), error);
        TRY(status == HUNCH_CONFLICT ? HUNCH_INVALID : status);
    }
    return HUNCH_OK;
}

static json_t *wordings_of(const hunch_deck *deck)
{
    json_t *all = json_array();
    for (size_t i = 0; all && i < deck->question_count; i++) {
        const deck_question *each = &deck->questions[i];
        if (json_array_append_new(all,
                                  json_pack("{s:s, s:s}", "key", each->key, "text", each->text))) {
            json_decref(all);
            all = NULL;
        }
    }
    return all;
}

/* The first things and questions, and the findings where those are quick to make. */
static hunch_status add_preview(json_t *report, const importer *work, hunch_error *error)
{
    enum { THINGS_SHOWN = 30, QUESTIONS_SHOWN = 40 };
    const hunch_deck *deck = work->deck;
    json_t *findings = NULL;
    if (workshop_shows_whole(deck))
        TRY(findings_of(&findings, deck, work->listener, error));
    return pack_merge(report, error, "{s:o*, s:O, s:b, s:o, s:o}", "findings", findings, "columns",
                      work->columns, "footnotes_cut", work->has_cut_footnotes, "wordings",
                      wordings_of(deck), "sample",
                      deck_corner_to_json(deck, THINGS_SHOWN, QUESTIONS_SHOWN));
}

hunch_status deck_upload(json_t **out, core *app, const actor *who, importer *work,
                         const uploaded_deck *sent, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    json_t *matches, *report;
    hunch_status status = read_source(work, sent->file, sent->text, error);
    TRY(status == HUNCH_CONFLICT || status == HUNCH_NOT_FOUND ? HUNCH_INVALID : status);
    TRY(reword(work->deck, sent->wordings, error));
    TRY(import_photos(&matches, work, sent->photos, work->deck->thing_count == 0, error));
    TRY(pack(&report, error, "{s:i, s:i, s:O, s:o}", "things", (int)work->deck->thing_count,
             "questions", (int)work->deck->question_count, "notes", work->notes, "photos",
             matches));
    status = work->is_preview ? add_preview(report, work, error)
                              : deck_import(app, who, &sent->target, work, error);
    return hand_over(out, report, status);
}
