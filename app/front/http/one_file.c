/* /hunch.html: all of Hunch in one file, into which the workshop puts a deck. It is looked for at
 * each request, since it is built apart from the program, and perhaps after the server started. */
#include "files/file.h"
#include "http/own_routes.h"

enum { LARGEST_BYTES = 64 << 20 };

hunch_status one_file_download(reply *out, const request *asked, hunch_error *error)
{
    const char *const *places = state_of(asked)->settings->one_file_places;
    for (const char *const *place = places; *place; place++) {
        const hunch_status status = file_read(&out->body, *place, LARGEST_BYTES, error);
        if (status == HUNCH_NOT_FOUND)
            continue;
        TRY(status);
        out->type = "text/html; charset=utf-8";
        return reply_as_file(out, "hunch", ".html", error);
    }
    return FAIL(error, HUNCH_NOT_FOUND,
                "this server has no hunch.html; build it with scripts/site, and name it with "
                "--one-file if it is not at %s",
                *places ? *places : "the usual place");
}
