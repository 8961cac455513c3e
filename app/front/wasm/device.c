#include "wasm/device.h"

#include "core/installation.h"
#include "core/loaded_decks.h"
#include "core/play_stored.h"
#include "core/trees.h"
#include "wasm/host.h"

#include <locale.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { SWEEP_SECONDS = 60 * 60, DECK_BYTES = 128 << 20 };

static int64_t read_clock(void)
{
    return time(NULL);
}

static uint64_t draw_entropy(void)
{
    uint64_t bits;
    if (getentropy(&bits, sizeof bits) != 0)
        abort();
    return bits;
}

static void tell_progress(const char *task, size_t done, size_t total)
{
    host_tell_progress(translated(task), done, total);
}

hunch_status device_read_switches(device *here, hunch_error *error)
{
    stored_settings stored;
    TRY(settings_read(&stored, &here->app, &LOCAL_OWNER, error));
    here->learns = stored.chosen.learning != SWITCH_OFF;
    return HUNCH_OK;
}

static hunch_status open_core(device *here, hunch_error *error)
{
    /* In any other locale, this C library's iconv cannot write UTF-8. */
    setlocale(LC_CTYPE, "C.UTF-8");
    *here = (device){.app = {.now = read_clock,
                             .entropy = draw_entropy,
                             .listener = tell_progress,
                             .keeps_recent_games = true}};
    TRY(core_open_store(&here->app.db, HOSTED_DATABASE, error));
    hunch_status status = device_read_switches(here, error);
    if (status == HUNCH_OK)
        status = stored_tree_plant_first(&here->app, &LOCAL_OWNER, error);
    if (status != HUNCH_OK)
        core_close(&here->app);
    return status;
}

hunch_status device_make_ready(device *here, hunch_error *error)
{
    if (!here->app.db)
        TRY(open_core(here, error));
    core_trim(&here->app, DECK_BYTES);
    if (read_clock() - here->swept_at < SWEEP_SECONDS)
        return HUNCH_OK;
    here->swept_at = read_clock();
    return play_expire(&here->app, &LOCAL_OWNER, error);
}

actor device_owner(const device *here)
{
    actor owner = LOCAL_OWNER;
    owner.browser = "device";
    owner.is_returning = true;
    owner.lessons = here->learns ? LESSONS_TRUSTED : LESSONS_IGNORED;
    return owner;
}
