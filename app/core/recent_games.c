#include "core/recent_games.h"

#include "base/map.h"

#include <stdlib.h>

enum { RECENT_GAMES = 2048, LARGEST_RECENT = 12 << 10 };

struct recent_games {
    loaded_game games[RECENT_GAMES];
    size_t vacant[RECENT_GAMES], vacant_count;
    map places; /* by id; a game is put in anew after each use, so the stalest comes first */
};

recent_games *recent_new(void)
{
    recent_games *recent = calloc(1, sizeof *recent);
    for (size_t place = 0; recent && place < RECENT_GAMES; place++)
        recent->vacant[recent->vacant_count++] = place;
    return recent;
}

loaded_game recent_take(recent_games *recent, const char *id)
{
    const size_t place = recent ? map_get(&recent->places, id) : HUNCH_NONE;
    if (place == HUNCH_NONE)
        return (loaded_game){0};
    map_remove(&recent->places, id);
    recent->vacant[recent->vacant_count++] = place;
    return recent->games[place];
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

void recent_keep(recent_games *recent, const loaded_game *kept)
{
    if (!recent) {
        game_free(kept->played);
        return;
    }
    if (recent->vacant_count == 0)
        drop_stalest(recent);
    const size_t place = recent->vacant[recent->vacant_count - 1];
    if (kept->stored.size > LARGEST_RECENT || !map_set(&recent->places, kept->stored.id, place)) {
        game_free(kept->played);
        return;
    }
    game_set_aside(kept->played);
    recent->games[place] = *kept;
    recent->vacant_count--;
}
