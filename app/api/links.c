/* Links to share: /api/v1/decks/{name}/link, /api/v1/packed-decks and /api/v1/qr. */
#include "api/qr.h"
#include "api/request.h"
#include "core/deck_language.h"
#include "core/decks.h"
#include "core/packed_decks.h"

hunch_status links_show(reply *out, const request *asked, hunch_error *error)
{
    deck_link link;
    TRY(deck_find_link(&link, asked->app, &asked->who, asked->name, request_query(asked, "key"),
                       error));
    deck_translation words;
    json_t *shown;
    TRY(deck_find_translation(&words, asked->name, link.language, link.is_consensus,
                              request_query(asked, "language"), error));
    TRY(pack(&shown, error, "{s:s, s:s, s:b, s:s*}", "name", asked->name, "language",
             words.language ? words.language : link.language, "hidden", *link.key != '\0', "key",
             *link.key ? link.key : NULL));
    TRY(hand_over(&shown, shown, deck_add_title(shown, &words, error)));
    return reply_json(out, 200, shown, error);
}

hunch_status links_change(reply *out, const request *asked, hunch_error *error)
{
    json_t *body;
    TRY(request_object(&body, out, asked, error));
    const bool is_given = json_is_boolean(json_object_get(body, "hidden"));
    const bool is_hidden = field_flag(body, "hidden");
    json_decref(body);
    if (!is_given)
        return FAIL(error, HUNCH_INVALID, "\"hidden\" must be true or false");
    TRY(deck_set_hidden(asked->app, &asked->who, asked->name, is_hidden, error));
    return links_show(out, asked, error);
}

hunch_status links_pack(reply *out, const request *asked, hunch_error *error)
{
    json_t *packed;
    TRY(packed_deck_show(&packed, asked->app, &asked->who, asked->name, error));
    return reply_json(out, 200, packed, error);
}

static hunch_status open_packed(buffer *name, const request *asked, const json_t *body,
                                hunch_error *error)
{
    const char *text = NULL;
    const name_clash clash = field_is(body, "if_taken", "replace")     ? CLASH_REPLACE
                             : field_is(body, "if_taken", "keep_both") ? CLASH_KEEP_BOTH
                                                                       : CLASH_ASK;
    TRY(option_text(&text, body, "text", error));
    if (!text || (clash == CLASH_ASK && json_object_get(body, "if_taken")))
        return FAIL(error, HUNCH_INVALID,
                    "send the link's \"text\", and any \"if_taken\" as replace or keep_both");
    return packed_deck_open(name, asked->app, &asked->who, text, clash, error);
}

hunch_status links_open(reply *out, const request *asked, hunch_error *error)
{
    json_t *body;
    buffer name = {0};
    TRY(request_object(&body, out, asked, error));
    hunch_status status = open_packed(&name, asked, body, error);
    if (status == HUNCH_OK)
        status = reply_json(out, 200, json_pack("{s:s}", "name", buffer_text(&name)), error);
    buffer_free(&name);
    json_decref(body);
    return status;
}

hunch_status links_draw(reply *out, const request *asked, hunch_error *error)
{
    const char *text = request_query(asked, "text");
    TRY(qr_add_svg(&out->body, text ? text : "", error));
    out->status = 200;
    out->type = "image/svg+xml";
    return HUNCH_OK;
}
