#include "core/core.h"

#include "core/loaded_decks.h"
#include "core/recent_games.h"

#include <inttypes.h>
#include <stdio.h>

hunch_status core_take_time(core *app, hunch_error *error)
{
    app->put_off.needs_time = app->is_hurried;
    return app->is_hurried ? FAIL(error, HUNCH_STORAGE, IN_ENGLISH("there is no time to think"))
                           : HUNCH_OK;
}

void core_token(char out[TOKEN_SIZE], const core *app)
{
    snprintf(out, TOKEN_SIZE, "%016" PRIx64 "%016" PRIx64, app->entropy(), app->entropy());
}

void core_close(core *app)
{
    recent_free(app->recent);
    app->recent = NULL;
    core_unload_decks(app);
    tree_cache_empty(&app->trees);
    store_close(app->db);
    app->db = NULL;
}
