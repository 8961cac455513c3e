#include "wasm/host.h"

#include "base/text.h"
#include "core/database_copy.h"
#include "wasm/device.h"

#include <string.h>

static device here;
static buffer room;
static reply last_reply;
/* A backup comes with no query, so it is refused in the language that was last asked for. */
static speech last_asked_for;

static const char *next_text(const char *text)
{
    return text + strlen(text) + 1;
}

/* The value that follows that name, among pairs of texts. */
static const char *find_value(const char *pairs, const char *end, const char *name)
{
    for (; pairs < end; pairs = next_text(next_text(pairs)))
        if (strcmp(pairs, name) == 0)
            return next_text(pairs);
    return NULL;
}

static const char *look_up(const request *asked, request_part part, const char *name)
{
    const char *key = next_text(next_text(room.bytes));
    if (part == REQUEST_QUERY)
        return find_value(next_text(key), asked->body.bytes, name);
    return part == REQUEST_HEADER && strcmp(name, "Idempotency-Key") == 0 ? key : NULL;
}

static reply *begin_reply(void)
{
    reply_free(&last_reply);
    last_reply = (reply){0};
    return &last_reply;
}

static const hosted_reply *end_reply(reply *made, hunch_status status, const hunch_error *error)
{
    static hosted_reply shown;
    if (status != HUNCH_OK)
        reply_problem(made, status, error, true);
    const char *headers = buffer_text(&made->headers);
    shown = (hosted_reply){made->status, made->type,
                           find_value(headers, headers + made->headers.size, "Content-Disposition"),
                           buffer_text(&made->body), made->body.size};
    return &shown;
}

char *wasm_make_room(size_t size)
{
    enum { KEPT_BYTES = 1 << 20 };
    if (room.failed || room.capacity > KEPT_BYTES)
        buffer_free(&room);
    return buffer_reserve(&room, size) ? room.bytes : NULL;
}

static hunch_status answer(reply *out, request *asked, hunch_error *error)
{
    const route *found;
    TRY(api_find_route(&found, asked, out, DEVICE_ROUTES, room.bytes, next_text(room.bytes),
                       error));
    TRY(api_check_size(out, found, asked->body.size, error));
    TRY(device_make_ready(&here, error));
    asked->who = device_owner(&here);
    return api_handle(out, asked, found, error).status;
}

const hosted_reply *wasm_handle(size_t head_size, size_t body_size)
{
    hunch_error error;
    reply *out = begin_reply();
    room.bytes[head_size + body_size] = '\0';
    request asked = {.app = &here.app,
                     .body = {.bytes = room.bytes + head_size, .size = body_size},
                     .look_up = look_up,
                     .front = &here};
    hunch_status status = api_find_wording(out, &asked, &error);
    if (out->wording.is_asked_for)
        last_asked_for = out->wording;
    const speech before = speech_choose(out->wording);
    if (status == HUNCH_OK)
        status = answer(out, &asked, &error);
    speech_choose(before);
    return end_reply(out, status, &error);
}

void wasm_close(void)
{
    core_close(&here.app);
}

static const hosted_reply *copy_from(const char *place)
{
    hunch_error error;
    store *source;
    reply *out = begin_reply();
    out->wording = last_asked_for;
    hunch_status status = store_open_to_read(&source, place, &error);
    if (status == HUNCH_OK) {
        status = database_copy_to_draft(source, HOSTED_COPY, &error);
        store_close(source);
    }
    out->status = 204;
    return end_reply(out, status, &error);
}

const hosted_reply *wasm_recognise_backup(void)
{
    hunch_error error;
    reply *out = begin_reply();
    const hunch_status status =
        hosted_file_is_hunchs(HOSTED_BACKUP)
            ? HUNCH_OK
            : FAIL(&error, HUNCH_INVALID, "%s",
                   translated_in(&last_asked_for, "that file is not a Hunch backup"));
    out->status = 204;
    return end_reply(out, status, &error);
}

const hosted_reply *wasm_copy_database(void)
{
    return copy_from(HOSTED_DATABASE);
}

const hosted_reply *wasm_copy_backup(void)
{
    return copy_from(HOSTED_BACKUP);
}
