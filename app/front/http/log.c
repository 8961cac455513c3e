#include "http/log.h"

#include <math.h>
#include <string.h>
#include <time.h>

void log_request(FILE *log, const caller *from, const request *asked, const route *found,
                 double seconds)
{
    const reply *answer = from->answer;
    char when[32], source[INET6_ADDRSTRLEN];
    const time_t now = (time_t)asked->app->now();
    strftime(when, sizeof when, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &(struct tm){0}));
    address_write(source, &from->source);
    const bool is_named = found && *asked->name && answer->status < 400 &&
                          (strstr(found->path, "/decks/") || strstr(found->path, "/trees/"));
    json_t *entry = json_pack(
        "{s:s, s:s, s:s*, s:s*, s:s*, s:o*, s:i, s:I, s:f}", "time", when, "address", source,
        "player", *from->player ? from->player : NULL, "method", found ? found->method : NULL,
        "route", found ? found->path : NULL, "name", is_named ? json_string(asked->name) : NULL,
        "status", (int)answer->status, "bytes",
        (json_int_t)(answer->embedded ? answer->embedded_size : answer->body.size), "ms",
        round(seconds * 1e4) / 10);
    buffer line = {0};
    json_add_text(&line, entry, JSON_TEXT_TIGHT);
    if (!line.failed)
        fprintf(log, "%s\n", line.bytes);
    buffer_free(&line);
    json_decref(entry);
}
