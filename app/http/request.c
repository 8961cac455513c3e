#include "http/request.h"

#include <microhttpd.h>

hunch_status reply_json(reply *out, unsigned status, json_t *value, hunch_error *error)
{
    json_add_text(&out->body, value, JSON_TEXT_TIGHT);
    buffer_add_char(&out->body, '\n');
    json_decref(value);
    if (out->body.failed)
        return FAIL_MEMORY(error);
    out->status = status;
    out->type = "application/json";
    return HUNCH_OK;
}

hunch_status reply_as_file(reply *out, const char *name, const char *ending, hunch_error *error)
{
    out->status = 200;
    out->header = "Content-Disposition";
    buffer_add_text(&out->header_value, "attachment; filename*=UTF-8''");
    for (const char *letter = name; *letter; letter++) {
        if (*letter >= 'a' && *letter <= 'z')
            buffer_add_char(&out->header_value, *letter);
        else
            buffer_format(&out->header_value, "%%%02X", (unsigned char)*letter);
    }
    buffer_add_text(&out->header_value, ending);
    return out->body.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static unsigned status_for(hunch_status failure)
{
    switch (failure) {
    case HUNCH_INVALID:
    case HUNCH_TOO_LARGE:
        return 422;
    case HUNCH_NOT_FOUND:
        return 404;
    case HUNCH_CONFLICT:
        return 409;
    default:
        return 503;
    }
}

void reply_problem(reply *out, hunch_status failure, const hunch_error *error)
{
    const unsigned status = out->status >= 400 ? out->status : status_for(failure);
    /* The cause names the server's files, so it is for the log alone. */
    const char *detail =
        status == 503 ? "the server cannot read or save just now; try again later" : error->message;
    buffer_free(&out->body);
    reply_json(out, status,
               json_pack("{s:s, s:s, s:i, s:s, s:O*}", "type", "about:blank", "title",
                         MHD_get_reason_phrase_for(status), "status", (int)status, "detail", detail,
                         "choices", out->choices),
               NULL);
    out->status = status;
    out->type = "application/problem+json";
}

void reply_free(reply *sent)
{
    buffer_free(&sent->body);
    buffer_free(&sent->header_value);
    json_decref(sent->choices);
}

hunch_status request_object(json_t **out, reply *refusal, const request *asked, hunch_error *error)
{
    json_error_t problem;
    json_t *value = json_loadb(buffer_text(&asked->body), asked->body.size,
                               JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &problem);
    if (json_is_object(value)) {
        *out = value;
        return HUNCH_OK;
    }
    refusal->status = 400;
    error_set(error, "the body must be a JSON object%s%s", value ? "" : ": ",
              value ? "" : problem.text);
    json_decref(value);
    return HUNCH_INVALID;
}
