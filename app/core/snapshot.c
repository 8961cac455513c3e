#include "core/snapshot.h"

#include "base/shared.h"

snapshot *snapshot_keep(snapshot *held)
{
    return shared_keep(held);
}

static void clear(void *last)
{
    knowledge_free(&((snapshot *)last)->known);
}

void snapshot_release(snapshot *held)
{
    shared_release_with(held, clear);
}

/* Trades it for one that the caller alone holds. */
static hunch_status own(snapshot **held, hunch_error *error)
{
    snapshot *old = *held;
    if (old && !shared_has_others(old))
        return HUNCH_OK;
    snapshot *made = *held = shared_new(1, sizeof *made);
    hunch_status status = made ? HUNCH_OK : FAIL_MEMORY(error);
    if (made && old)
        status = knowledge_fork(&made->known, &old->known, error);
    else if (made)
        made->known.form = KNOWLEDGE_GUESSER;
    snapshot_release(old);
    return status;
}

hunch_status snapshot_catch_up(snapshot **held, store *db, const char *deck, unsigned epoch,
                               progress *listener, hunch_error *error)
{
    hunch_status status = own(held, error);
    if (status == HUNCH_OK) {
        (*held)->known.epoch = epoch;
        (*held)->known.listener = listener;
        status = knowledge_refresh(db, deck, &(*held)->known, error);
    }
    if (status != HUNCH_OK) {
        snapshot_release(*held);
        *held = NULL;
    }
    return status;
}
