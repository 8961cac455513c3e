#include "http/embedding.h"

#include "http/player_cookie.h"

#include <string.h>

/* Everything is let through, so that the page can read why a request is refused. Cookies are not:
 * there is no Access-Control-Allow-Credentials. */
static hunch_status answer_preflight(reply *out, const request *asked, hunch_error *error)
{
    enum { LONGEST_KEPT_SECONDS = 7200 };
    (void)asked, (void)error;
    reply_add_header(out, "Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE");
    reply_add_header(out, "Access-Control-Allow-Headers",
                     "Authorization, Content-Type, Idempotency-Key, " PLAYER_HEADER);
    reply_add_header(out, "Access-Control-Max-Age", "%d", LONGEST_KEPT_SECONDS);
    out->status = 204;
    return HUNCH_OK;
}

const route PREFLIGHT_ROUTE = {
    .method = "OPTIONS", .path = "*", .handle = answer_preflight, .allowed = FOR_ANYONE};

void embedding_add_headers(reply *out, const route *found, const char *origins, const char *asking)
{
    /* Only the web app may be framed, since it tells the server when it is. */
    const bool is_framable = *origins && found && strcmp(found->path, "/") == 0;
    reply_add_header(out, "Content-Security-Policy",
                     "default-src 'none'; script-src 'self'; style-src 'self'; "
                     "img-src 'self' data:; connect-src 'self'; base-uri 'none'; "
                     "form-action 'none'; frame-ancestors %s",
                     is_framable ? origins : "'none'");
    if (*origins)
        reply_add_header(out, "Vary", "Origin");
    if (!asking)
        return;
    reply_add_header(out, "Access-Control-Allow-Origin", "%s", asking);
    reply_add_header(
        out, "Access-Control-Expose-Headers",
        "Allow, Content-Disposition, Location, Retry-After, WWW-Authenticate, " PLAYER_HEADER);
}
