#include "api/request.h"

#include "api/unknown_fields.h"
#include "base/json_read.h"
#include "base/language_files.h"
#include "base/memory.h"
#include "base/text.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>

/* The request has taken effect, so warnings that there was no memory for are only left out. */
static void add_warnings(reply *out)
{
    buffer *body = &out->body;
    if (out->warnings.size == 0 || out->warnings.failed ||
        !text_ends_with(buffer_text(body), body->size, "}"))
        return;
    buffer_resize(body, body->size - 1);
    buffer_format(body, "%s%s}", body->size > 1 ? "," : "", out->warnings.bytes);
}

hunch_status reply_written(reply *out, unsigned status, buffer *text, hunch_status outcome,
                           hunch_error *error)
{
    if (outcome != HUNCH_OK) {
        buffer_free(text);
        return outcome;
    }
    buffer_free(&out->body);
    out->body = *text;
    *text = (buffer){0};
    add_warnings(out);
    buffer_add_char(&out->body, '\n');
    if (out->body.failed)
        return FAIL_MEMORY(error);
    out->status = status;
    out->type = "application/json";
    return HUNCH_OK;
}

hunch_status reply_json(reply *out, unsigned status, json_t *value, hunch_error *error)
{
    buffer text = {0};
    json_add_text(&text, value, JSON_TEXT_TIGHT);
    json_decref(value);
    return reply_written(out, status, &text, HUNCH_OK, error);
}

void reply_add_header(reply *out, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_add(&out->headers, name, strlen(name) + 1);
    buffer_vformat(&out->headers, format, arguments);
    buffer_add_char(&out->headers, '\0');
    va_end(arguments);
}

hunch_status reply_as_file(reply *out, const char *name, const char *ending, hunch_error *error)
{
    buffer escaped = {0};
    text_add_for_url(&escaped, name);
    reply_add_header(out, "Content-Disposition", "attachment; filename*=UTF-8''%s%s",
                     buffer_text(&escaped), ending);
    const bool has_failed = escaped.failed || out->body.failed;
    buffer_free(&escaped);
    out->status = 200;
    return has_failed ? FAIL_MEMORY(error) : HUNCH_OK;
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

static const char *title_of(unsigned status)
{
    static const struct {
        unsigned status;
        const char *title;
    } titles[] = {
        {400, "Bad Request"},       {401, "Unauthorized"},          {403, "Forbidden"},
        {404, "Not Found"},         {405, "Method Not Allowed"},    {409, "Conflict"},
        {413, "Content Too Large"}, {422, "Unprocessable Content"}, {429, "Too Many Requests"}};
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        if (titles[i].status == status)
            return titles[i].title;
    return "Service Unavailable";
}

hunch_status reply_challenge(reply *out, const char *why, hunch_error *error)
{
    out->status = 401;
    reply_add_header(out, "WWW-Authenticate", "Bearer realm=\"Hunch\"");
    return FAIL(error, HUNCH_INVALID, "%s", translated(why));
}

/* The cause is in English, as the log has it. */
static void word_outage(hunch_error *error, const speech *wording, bool is_for_owner)
{
    const hunch_error cause = *error;
    const char *apology =
        translated_in(wording, "the server cannot read or save just now; try again later");
    if (!is_for_owner)
        error_set(error, "%s", apology);
    else if (wording->language != ENGLISH)
        error_set(error, IN_ENGLISH("%s (%s)"), apology, cause.message);
}

void reply_problem(reply *out, hunch_status failure, const hunch_error *error, bool is_for_owner)
{
    const unsigned status = out->status >= 400 ? out->status : status_for(failure);
    hunch_error told = *error;
    if (status == 503)
        word_outage(&told, &out->wording, is_for_owner);
    reply_json(out, status,
               json_pack("{s:s, s:s, s:i, s:s, s:O*}", "type", "about:blank", "title",
                         title_of(status), "status", (int)status, "detail", told.message, "choices",
                         out->choices),
               NULL);
    out->status = status;
    out->type = "application/problem+json";
}

void reply_free(reply *sent)
{
    buffer_free(&sent->body);
    buffer_free(&sent->headers);
    buffer_free(&sent->warnings);
    json_decref(sent->choices);
    thought_free(sent->thinking);
}

hunch_status request_object(json_t **out, reply *refusal, const request *asked, hunch_error *error)
{
    hunch_error problem;
    json_t *value = NULL;
    const hunch_status status =
        json_read(&value, buffer_text(&asked->body), asked->body.size, &problem);
    if (status == HUNCH_NO_MEMORY)
        return FAIL_MEMORY(error);
    if (status == HUNCH_OK && json_is_object(value)) {
        *out = value;
        warn_of_unknown_fields(&refusal->warnings, asked->route, value);
        return HUNCH_OK;
    }
    refusal->status = 400;
    if (status != HUNCH_OK)
        return FAIL(error, HUNCH_INVALID, "the body must be a JSON object: %s", problem.message);
    json_decref(value);
    return FAIL(error, HUNCH_INVALID, "the body must be a JSON object");
}

const char *request_query(const request *asked, const char *name)
{
    return asked->look_up(asked, REQUEST_QUERY, name);
}

hunch_status request_number(int64_t *out, const request *asked, const char *name,
                            hunch_error *error)
{
    enum { MOST_DIGITS = 18 };
    const char *text = request_query(asked, name);
    if (!text)
        return HUNCH_OK;
    const size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS || text[digits])
        return FAIL(error, HUNCH_INVALID, "?%s= must be a whole number", name);
    *out = strtoimax(text, NULL, 10);
    return HUNCH_OK;
}

hunch_status request_flag(bool *out, const request *asked, const char *name, hunch_error *error)
{
    const char *text = request_query(asked, name);
    if (text && strcmp(text, "true") != 0 && strcmp(text, "false") != 0)
        return FAIL(error, HUNCH_INVALID, "?%s= must be true or false", name);
    if (text)
        *out = strcmp(text, "true") == 0;
    return HUNCH_OK;
}

hunch_status request_name_receipt(char out[RECEIPT_NAME_SIZE], const request *asked,
                                  hunch_error *error)
{
    const char *key = asked->look_up(asked, REQUEST_HEADER, "Idempotency-Key");
    uint8_t hash[RECEIPT_NAME_SIZE / 2];
    buffer whole = {0};
    *out = '\0';
    if (!key || !*key)
        return HUNCH_OK;
    buffer_format(&whole, "%s\n%s\n%s\n%s", asked->who.name, asked->route, asked->name, key);
    crypto_generichash(hash, sizeof hash, (const uint8_t *)buffer_text(&whole), whole.size, NULL,
                       0);
    sodium_bin2hex(out, RECEIPT_NAME_SIZE, hash, sizeof hash);
    const bool has_failed = whole.failed;
    buffer_free(&whole);
    return has_failed ? FAIL_MEMORY(error) : HUNCH_OK;
}
