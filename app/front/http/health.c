/* /healthz and /metrics. */
#include "core/loaded_decks.h"
#include "core/settings.h"
#include "http/own_routes.h"

#include <stdlib.h>
#include <unistd.h>

hunch_status health_show(reply *out, const request *asked, hunch_error *error)
{
    TRY(state_refresh(state_of(asked), false, error));
    return reply_json(out, 200, json_pack("{s:s}", "status", "ok"), error);
}

/* Only Linux says. */
static void add_memory(buffer *out)
{
    char line[128], *resident;
    FILE *pages = fopen("/proc/self/statm", "r");
    if (pages && fgets(line, sizeof line, pages) && strtod(line, &resident) > 0)
        metrics_write_gauge(out, "process_resident_memory_bytes", "Memory in use.",
                            strtod(resident, NULL) * (double)sysconf(_SC_PAGESIZE));
    if (pages)
        fclose(pages);
}

hunch_status health_metrics(reply *out, const request *asked, hunch_error *error)
{
    int64_t pending;
    const bool is_up = settings_count_pending(&pending, asked->app, &LOCAL_OWNER, NULL) == HUNCH_OK;
    metrics_write(&out->body, &state_of(asked)->counts);
    metrics_write_gauge(&out->body, "hunch_database_up", "Whether the database answers.", is_up);
    if (is_up)
        metrics_write_gauge(&out->body, "hunch_lessons_pending", "Lessons that wait for review.",
                            (double)pending);
    metrics_write_gauge(&out->body, "hunch_requests_waiting", "Requests that wait for a friend.",
                        (double)state_of(asked)->waiting.count);
    const deck_memory held = core_trim(asked->app, state_of(asked)->settings->deck_budget);
    metrics_write_gauge(&out->body, "hunch_decks_loaded", "Decks in memory.", (double)held.decks);
    metrics_write_gauge(&out->body, "hunch_deck_bytes", "About what those decks hold.",
                        (double)held.bytes);
    add_memory(&out->body);
    out->status = 200;
    out->type = "text/plain; version=0.0.4; charset=utf-8";
    return out->body.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}
