#include "game/host.h"

#include "game/options.h"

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
static loaded_deck *take_loaded(game_host *host, const char *deck)
{
    for (loaded_deck **link = &host->loaded; *link; link = &(*link)->next) {
        loaded_deck *found = *link;
        if (strcmp(found->name, deck) == 0) {
            *link = found->next;
            return found;
        }
    }
    loaded_deck *made = calloc(1, sizeof *made);
    if (made) {
        made->known = (knowledge){.form = KNOWLEDGE_GUESSER, .listener = host->listener};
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

hunch_status host_knowledge(const knowledge **out, game_host *host, const char *deck,
                            hunch_error *error)
{
    loaded_deck *used = take_loaded(host, deck);
    if (!used)
        return FAIL_MEMORY(error);
    const int64_t now = host->now();
    used->known.needs_load = host->is_hurried ? &host->put_off.needs_deck : NULL;
    const hunch_status status = host->may_lag && used->caught_up_at == now
                                    ? HUNCH_OK
                                    : store_catch_up(host->db, deck, &used->known, error);
    if (status != HUNCH_OK) {
        snprintf(host->put_off.deck, sizeof host->put_off.deck, "%s", deck);
        free(used);
        return status;
    }
    if (used->measured_revision != used->known.revision)
        used->bytes = knowledge_size(&used->known);
    used->measured_revision = used->known.revision;
    used->caught_up_at = now;
    used->next = host->loaded;
    host->loaded = used;
    *out = &used->known;
    return HUNCH_OK;
}

void host_adopt(game_host *host, const char *deck, knowledge *loaded, unsigned epoch)
{
    loaded_deck *place = take_loaded(host, deck);
    if (!place) {
        knowledge_free(loaded);
        return;
    }
    knowledge_free(&place->known);
    place->known = *loaded;
    place->caught_up_at = 0;
    place->bytes = knowledge_size(loaded);
    place->measured_revision = loaded->revision;
    place->next = host->loaded;
    place->known.epoch = epoch;
    place->known.listener = host->listener;
    host->loaded = place;
    *loaded = (knowledge){0};
}

hunch_status host_take_time(game_host *host, hunch_error *error)
{
    host->put_off.needs_thought = host->is_hurried;
    return host->is_hurried ? FAIL(error, HUNCH_STORAGE, "there is no time to think") : HUNCH_OK;
}

void host_stop_lagging(game_host *host)
{
    for (loaded_deck *each = host->loaded; each; each = each->next)
        each->caught_up_at = 0;
}

deck_memory host_trim(game_host *host, size_t budget)
{
    deck_memory kept = {0};
    loaded_deck **link = &host->loaded;
    for (; *link && (kept.decks == 0 || kept.bytes + (*link)->bytes <= budget);
         link = &(*link)->next) {
        kept.decks++;
        kept.bytes += (*link)->bytes;
    }
    unload(*link);
    *link = NULL;
    return kept;
}

hunch_status host_permit(const game_host *host, player_act act, hunch_error *error)
{
    return host->rights.permit ? host->rights.permit(host->rights.context, act, error) : HUNCH_OK;
}

hunch_status host_open_deck(deck_link *out, const char **name, const game_host *host,
                            json_t *options, hunch_error *error)
{
    const char *shown = "";
    TRY(option_text(name, options, "deck", error));
    TRY(option_text(&shown, options, "key", error));
    TRY(store_open_deck(out, host->db, *name, host->rights.is_guest ? shown : NULL, error));
    json_object_del(options, "key");
    return *out->key ? pack_merge(options, error, "{s:s}", "key", out->key) : HUNCH_OK;
}

void host_token(char out[HOST_TOKEN_SIZE], const game_host *host)
{
    snprintf(out, HOST_TOKEN_SIZE, "%016" PRIx64 "%016" PRIx64, host->entropy(), host->entropy());
}

void host_close(game_host *host)
{
    unload(host->loaded);
    host->loaded = NULL;
    store_close(host->db);
    host->db = NULL;
}
