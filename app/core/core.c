#include "core/core.h"

#include "core/recent_games.h"
#include "core/trees.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct loaded_deck {
    struct loaded_deck *next; /* used less lately */
    knowledge known;
    int64_t caught_up_at; /* 0 if the next use must catch up */
    size_t bytes;
    int64_t measured_revision;
    char name[DECK_NAME_SIZE];
} loaded_deck;

/* Takes the deck out of the list, or makes an empty one. NULL if there is no memory. */
static loaded_deck *take_loaded(core *app, const char *deck)
{
    for (loaded_deck **link = &app->loaded; *link; link = &(*link)->next) {
        loaded_deck *found = *link;
        if (strcmp(found->name, deck) == 0) {
            *link = found->next;
            return found;
        }
    }
    loaded_deck *made = calloc(1, sizeof *made);
    if (made) {
        made->known = (knowledge){.form = KNOWLEDGE_GUESSER, .listener = app->listener};
        snprintf(made->name, sizeof made->name, "%s", deck);
    }
    return made;
}

static void unload(loaded_deck *first)
{
    for (loaded_deck *next; first; first = next) {
        next = first->next;
        knowledge_free(&first->known);
        free(first);
    }
}

hunch_status core_knowledge(const knowledge **out, core *app, const char *deck, hunch_error *error)
{
    loaded_deck *used = take_loaded(app, deck);
    if (!used)
        return FAIL_MEMORY(error);
    const int64_t now = app->now();
    used->known.needs_load = app->is_hurried ? &app->put_off.needs_deck : NULL;
    const hunch_status status = app->may_lag && used->caught_up_at == now
                                    ? HUNCH_OK
                                    : knowledge_refresh(app->db, deck, &used->known, error);
    if (status != HUNCH_OK) {
        snprintf(app->put_off.deck, sizeof app->put_off.deck, "%s", deck);
        free(used);
        return status;
    }
    if (used->measured_revision != used->known.revision)
        used->bytes = knowledge_size(&used->known);
    used->measured_revision = used->known.revision;
    used->caught_up_at = now;
    used->next = app->loaded;
    app->loaded = used;
    *out = &used->known;
    return HUNCH_OK;
}

void core_adopt(core *app, const char *deck, knowledge *loaded, unsigned epoch)
{
    loaded_deck *place = take_loaded(app, deck);
    if (!place) {
        knowledge_free(loaded);
        return;
    }
    knowledge_free(&place->known);
    place->known = *loaded;
    place->caught_up_at = 0;
    place->bytes = knowledge_size(loaded);
    place->measured_revision = loaded->revision;
    place->next = app->loaded;
    place->known.epoch = epoch;
    place->known.listener = app->listener;
    app->loaded = place;
    *loaded = (knowledge){0};
}

hunch_status core_take_time(core *app, hunch_error *error)
{
    app->put_off.needs_thought = app->is_hurried;
    return app->is_hurried ? FAIL(error, HUNCH_STORAGE, "there is no time to think") : HUNCH_OK;
}

void core_stop_lagging(core *app)
{
    for (loaded_deck *each = app->loaded; each; each = each->next)
        each->caught_up_at = 0;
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
    unload(*link);
    *link = NULL;
    return kept;
}

void core_token(char out[TOKEN_SIZE], const core *app)
{
    snprintf(out, TOKEN_SIZE, "%016" PRIx64 "%016" PRIx64, app->entropy(), app->entropy());
}

void core_close(core *app)
{
    recent_free(app->recent);
    app->recent = NULL;
    unload(app->loaded);
    app->loaded = NULL;
    stored_trees_free(app);
    store_close(app->db);
    app->db = NULL;
}
