#include "core/batch.h"

#include "core/loaded_decks.h"

void core_hurry(core *app)
{
    app->is_hurried = true;
    store_set_impatient(app->db);
}

slow_work core_take_put_off(core *app)
{
    slow_work taken = app->put_off;
    taken.needs_lock = store_was_locked(app->db);
    app->put_off.needs_time = app->put_off.needs_deck = app->put_off.is_behind = false;
    return taken;
}

void core_begin_batch(core *app)
{
    store_begin_batch(app->db);
}

bool core_batch_has_written(const core *app)
{
    return store_batch_has_written(app->db);
}

hunch_status core_end_batch(core *app, hunch_error *error)
{
    const hunch_status status = store_end_batch(app->db, error);
    if (status != HUNCH_OK)
        core_stop_lagging(app);
    return status;
}

bool core_claim_lock(core *app)
{
    return store_claim_lock(app->db);
}

hunch_status core_open_again(core *out, const core *pattern, const char *place, hunch_error *error)
{
    *out = (core){.now = pattern->now,
                  .entropy = pattern->entropy,
                  .is_for_children = pattern->is_for_children};
    return store_open_again(&out->db, place, error);
}

void core_tidy(core *app)
{
    store_tidy_log(app->db);
}

int64_t core_next_news(core *app)
{
    const int64_t news = store_next_news(app->db);
    return news == STORE_ANY_NEWS ? ANY_NEWS : news == STORE_NO_NEWS ? NO_NEWS : news;
}
