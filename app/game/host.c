#include "game/host.h"

#include "game/options.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct shelved_deck {
    struct shelved_deck *next;
    knowledge known;
    int64_t caught_up_at; /* 0 if the next use must catch up */
    char name[];
} shelved_deck;

hunch_status host_knowledge(const knowledge **out, game_host *host, const char *deck,
                            hunch_error *error)
{
    shelved_deck **link = &host->shelf;
    while (*link && strcmp((*link)->name, deck) != 0)
        link = &(*link)->next;
    if (!*link) {
        size_t size = strlen(deck) + 1;
        *link = calloc(1, sizeof **link + size);
        if (!*link)
            return FAIL_MEMORY(error);
        (*link)->known = (knowledge){.form = KNOWLEDGE_GUESSER, .listener = host->listener};
        memcpy((*link)->name, deck, size);
    }
    shelved_deck *shelved = *link;
    const int64_t now = host->now();
    hunch_status status = host->may_lag && shelved->caught_up_at == now
                              ? HUNCH_OK
                              : store_catch_up(host->db, deck, &shelved->known, error);
    if (status == HUNCH_OK) {
        shelved->caught_up_at = now;
        *out = &shelved->known;
    } else {
        *link = shelved->next;
        free(shelved);
    }
    return status;
}

void host_stop_lagging(game_host *host)
{
    for (shelved_deck *shelved = host->shelf; shelved; shelved = shelved->next)
        shelved->caught_up_at = 0;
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
    while (host->shelf) {
        shelved_deck *shelved = host->shelf;
        host->shelf = shelved->next;
        knowledge_free(&shelved->known);
        free(shelved);
    }
    store_close(host->db);
    host->db = NULL;
}
