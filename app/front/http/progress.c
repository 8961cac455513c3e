/* /api/v1/progress: how far a slow request has come. */
#include "base/memory.h"
#include "http/deferred.h"
#include "http/own_routes.h"

hunch_status progress_show(reply *out, const request *asked, hunch_error *error)
{
    const exchange *found = deferred_find(state_of(asked)->later, caller_of(asked), asked->name);
    if (!found)
        return FAIL(error, HUNCH_NOT_FOUND, "no request of yours with that key is under way");
    const job *work = found->awaited_job;
    const char *task = work ? work->task : NULL;
    /* The job goes on while these are read, so they may be of two tasks. */
    const size_t done = task ? work->done : 0, total = task ? work->total : 0;
    return reply_json(out, 200,
                      json_pack("{s:s, s:I, s:I}", "task", task ? translated(task) : "", "done",
                                (json_int_t)MIN(done, total), "total", (json_int_t)total),
                      error);
}
