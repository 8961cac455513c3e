#include "core/recent_games.h"

#include "base/map.h"

#include <stdlib.h>
#include <utlist.h>

enum { RECENT_GAMES = 2048, LARGEST_RECENT = 12 << 10, MOST_SPARE_BYTES = 64 << 20 };

typedef struct entry {
    loaded_game game;
    size_t spare_bytes;
    struct entry *prev, *next;
} entry;

struct recent_games {
    entry entries[RECENT_GAMES];
    map places;   /* by id; a game is put in anew after each use, so the stalest comes first */
    entry *quick; /* those that have spare bytes, in the same order */
    entry *vacant;
    size_t spare_bytes;
};

static void append(entry **list, entry *added)
{
    DL_APPEND(*list, added);
}

static void take_out(entry **list, entry *taken)
{
    DL_DELETE(*list, taken);
}

recent_games *recent_new(void)
{
    recent_games *recent = calloc(1, sizeof *recent);
    for (size_t place = 0; recent && place < RECENT_GAMES; place++)
        append(&recent->vacant, &recent->entries[place]);
    return recent;
}

loaded_game recent_take(recent_games *recent, const char *id)
{
    const size_t place = recent ? map_get(&recent->places, id) : HUNCH_NONE;
    if (place == HUNCH_NONE)
        return (loaded_game){0};
    entry *found = &recent->entries[place];
    map_remove(&recent->places, id);
    if (found->spare_bytes)
        take_out(&recent->quick, found);
    append(&recent->vacant, found);
    recent->spare_bytes -= found->spare_bytes;
    return found->game;
}

static bool drop_stalest(recent_games *recent)
{
    const char *id;
    size_t place;
    if (!map_next(&recent->places, NULL, &id, &place))
        return false;
    game_free(recent_take(recent, id).played);
    return true;
}

void recent_free(recent_games *recent)
{
    while (recent && drop_stalest(recent))
        continue;
    free(recent);
}

static void shrink_stalest(recent_games *recent)
{
    entry *stalest = recent->quick;
    game_shrink(stalest->game.played);
    recent->spare_bytes -= stalest->spare_bytes;
    stalest->spare_bytes = 0;
    take_out(&recent->quick, stalest);
}

void recent_keep(recent_games *recent, const loaded_game *kept)
{
    /* Another request may have read the same game while this copy was on another thread. */
    game_free(recent_take(recent, kept->stored.id).played);
    if (recent && !recent->vacant)
        drop_stalest(recent);
    entry *added = recent ? recent->vacant : NULL;
    if (!added || kept->stored.size > LARGEST_RECENT ||
        !map_set(&recent->places, kept->stored.id, (size_t)(added - recent->entries))) {
        game_free(kept->played);
        return;
    }
    game_set_aside(kept->played);
    take_out(&recent->vacant, added);
    *added = (entry){.game = *kept, .spare_bytes = game_spare_bytes(kept->played)};
    if (added->spare_bytes)
        append(&recent->quick, added);
    recent->spare_bytes += added->spare_bytes;
    while (recent->quick && recent->spare_bytes > MOST_SPARE_BYTES)
        shrink_stalest(recent);
}
