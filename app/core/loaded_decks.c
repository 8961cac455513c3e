#include "core/loaded_decks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct loaded_deck {
    struct loaded_deck *next; /* used less lately */
    snapshot *held;
    size_t bytes;
    /* The time, and the core's count of noticed changes, when it was last known to be fresh. */
    int64_t checked_at;
    unsigned noticed_changes;
    char name[DECK_NAME_SIZE];
} loaded_deck;

/* Moves the deck to the front of the list. NULL if it is not loaded. */
static loaded_deck *find(core *app, const char *deck)
{
    for (loaded_deck **link = &app->loaded; *link; link = &(*link)->next) {
        loaded_deck *found = *link;
        if (strcmp(found->name, deck) == 0) {
            *link = found->next;
            found->next = app->loaded;
            return app->loaded = found;
        }
    }
    return NULL;
}

static void unload_first(loaded_deck **link)
{
    loaded_deck *first = *link;
    *link = first->next;
    snapshot_release(first->held);
    free(first);
}

void core_plan_load(deck_load *out, core *app, const char *deck)
{
    const loaded_deck *old = find(app, deck);
    *out = (deck_load){.epoch = store_epoch(app->db), .noticed_changes = app->noticed_changes};
    snprintf(out->deck, sizeof out->deck, "%s", deck);
    if (old && old->held->known.epoch == out->epoch)
        out->held = snapshot_keep(old->held);
}

hunch_status core_run_load(deck_load *load, core *other, hunch_error *error)
{
    return snapshot_catch_up(&load->held, other->db, load->deck, store_epoch(other->db),
                             other->listener, error);
}

void core_adopt(core *app, deck_load *load)
{
    if (find(app, load->deck))
        unload_first(&app->loaded);
    loaded_deck *added = load->held ? malloc(sizeof *added) : NULL;
    if (!added) {
        snapshot_release(load->held);
        return;
    }
    load->held->known.epoch = load->epoch;
    load->held->edition = ++app->editions;
    *added = (loaded_deck){.next = app->loaded,
                           .held = load->held,
                           .bytes = knowledge_size(&load->held->known),
                           .checked_at = app->now(),
                           .noticed_changes = load->noticed_changes};
    memcpy(added->name, load->deck, sizeof added->name);
    app->loaded = added;
}

static hunch_status load_here(core *app, const char *deck, hunch_error *error)
{
    deck_load load;
    core_plan_load(&load, app, deck);
    /* With no other holder, the snapshot is brought up to date where it is. */
    if (find(app, deck))
        unload_first(&app->loaded);
    TRY(core_run_load(&load, app, error));
    load.epoch = load.held->known.epoch;
    core_adopt(app, &load);
    return find(app, deck) ? HUNCH_OK : FAIL_MEMORY(error);
}

static bool is_fresh_enough(const loaded_deck *used, const core *app)
{
    if (app->lag == LAG_NONE || used->held->known.epoch != store_epoch(app->db))
        return false;
    enum { CROWDED_SECONDS = 5 };
    const int64_t age = app->now() - used->checked_at;
    return app->lag == LAG_ANY || (used->noticed_changes == app->noticed_changes && age >= 0 &&
                                   age < (app->lag == LAG_WHILE_LOADING ? CROWDED_SECONDS : 1));
}

/* Leaves the deck first in the list, unless it fails. `used` may be NULL. */
static hunch_status refresh(loaded_deck *used, core *app, const char *deck, hunch_error *error)
{
    static const knowledge nothing;
    knowledge_age age;
    const hunch_status status =
        knowledge_find_age(&age, app->db, deck, used ? &used->held->known : &nothing, error);
    if (status != HUNCH_OK && used)
        unload_first(&app->loaded);
    TRY(status);
    if (age != KNOWLEDGE_CURRENT && !app->is_hurried)
        return load_here(app, deck, error);
    const bool goes_unnoticed = used && age == KNOWLEDGE_BEHIND && app->lag == LAG_WHILE_LOADING &&
                                used->noticed_changes == app->noticed_changes;
    if (age != KNOWLEDGE_CURRENT)
        snprintf(app->put_off.deck, sizeof app->put_off.deck, "%s", deck);
    if (!used || (age != KNOWLEDGE_CURRENT && !goes_unnoticed)) {
        app->put_off.needs_deck = true;
        app->put_off.needs_only_lessons = age == KNOWLEDGE_BEHIND;
        return FAIL(error, HUNCH_STORAGE, IN_ENGLISH("the deck is not loaded yet"));
    }
    app->put_off.is_behind |= goes_unnoticed;
    used->checked_at = app->now();
    used->noticed_changes = app->noticed_changes;
    return HUNCH_OK;
}

hunch_status core_snapshot(snapshot **out, core *app, const char *deck, hunch_error *error)
{
    loaded_deck *used = find(app, deck);
    if (!used || !is_fresh_enough(used, app))
        TRY(refresh(used, app, deck, error));
    *out = app->loaded->held;
    return HUNCH_OK;
}

void core_stop_lagging(core *app)
{
    app->noticed_changes++;
}

deck_memory core_trim(core *app, size_t budget)
{
    deck_memory kept = {0};
    loaded_deck **link = &app->loaded;
    for (; *link && (kept.decks == 0 || kept.bytes + (*link)->bytes <= budget);
         link = &(*link)->next) {
        kept.decks++;
        kept.bytes += (*link)->bytes;
    }
    while (*link)
        unload_first(link);
    return kept;
}

void core_unload_decks(core *app)
{
    while (app->loaded)
        unload_first(&app->loaded);
}
