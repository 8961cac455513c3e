#include "core/deck_upload.h"

#include "core/findings.h"
#include "core/import_photos.h"
#include "core/pictures.h"
#include "core/workshop_view.h"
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

hunch_status deck_upload(json_t **out, core *app, const actor *who, importer *work,
                         const uploaded_deck *sent, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    json_t *matches, *report;
    hunch_status status = read_source(work, sent->file, sent->text, error);
    TRY(status == HUNCH_CONFLICT || status == HUNCH_NOT_FOUND ? HUNCH_INVALID : status);
    TRY(import_photos(&matches, work, sent->photos, work->deck->thing_count == 0, error));
    TRY(pack(&report, error, "{s:i, s:i, s:O, s:o}", "things", (int)work->deck->thing_count,
             "questions", (int)work->deck->question_count, "notes", work->notes, "photos",
             matches));
    status = sent->is_preview ? add_preview(report, work->deck, work->listener, error)
                              : deck_import(app, who, &sent->target, work, error);
    return hand_over(out, report, status);
}
