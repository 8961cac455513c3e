/* Links to share: /api/v1/decks/{name}/link and /api/v1/qr. */
#include "api/qr.h"
#include "api/request.h"
#include "store/decks.h"

hunch_status links_show(reply *out, const request *asked, hunch_error *error)
{
    deck_link link;
    const char *shown = request_query(asked, "key");
    if (asked->who.role == ACTOR_OWNER)
        shown = NULL;
    else if (!shown)
        shown = "";
    const hunch_status status = store_open_deck(&link, asked->app->db, asked->name, shown, error);
    if (status == HUNCH_NOT_FOUND && shown)
        return FAIL(error, status, "this link leads to no deck; ask for a new one");
    TRY(status);
    return reply_json(out, 200,
                      json_pack("{s:s, s:s, s:b, s:s*}", "name", asked->name, "language",
                                link.language, "hidden", *link.key != '\0', "key",
                                *link.key ? link.key : NULL),
                      error);
}

hunch_status links_change(reply *out, const request *asked, hunch_error *error)
{
    json_t *body;
    char key[TOKEN_SIZE] = "";
    TRY(request_object(&body, out, asked, error));
    const bool is_given = json_is_boolean(json_object_get(body, "hidden"));
    if (field_flag(body, "hidden"))
        core_token(key, asked->app);
    json_decref(body);
    if (!is_given)
        return FAIL(error, HUNCH_INVALID, "\"hidden\" must be true or false");
    TRY(store_hide_deck(asked->app->db, asked->name, key, error));
    return links_show(out, asked, error);
}

hunch_status links_draw(reply *out, const request *asked, hunch_error *error)
{
    const char *text = request_query(asked, "text");
    TRY(qr_add_svg(&out->body, text ? text : "", error));
    out->status = 200;
    out->type = "image/svg+xml";
    return HUNCH_OK;
}
