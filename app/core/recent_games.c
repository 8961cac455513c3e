#include "core/recent_games.h"

#include "base/map.h"

#include <stdlib.h>

enum { RECENT_GAMES = 2048, LARGEST_RECENT = 12 << 10, MOST_SPARE_BYTES = 64 << 20 };

struct recent_games {
    loaded_game games[RECENT_GAMES];
    size_t vacant[RECENT_GAMES], vacant_count;
    /* Both are by id. A game is put in anew after each use, so the stalest comes first. */
    map places;
    map spare_bytes; /* of those that have any */
    size_t all_spare_bytes;
};

recent_games *recent_new(void)
{
    recent_games *recent = calloc(1, sizeof *recent);
    for (size_t place = 0; recent && place < RECENT_GAMES; place++)
        recent->vacant[recent->vacant_count++] = place;
    return recent;
}

static void forget_spare_bytes(recent_games *recent, const loaded_game *kept)
{
    recent->all_spare_bytes -= game_spare_bytes(kept->played);
    map_remove(&recent->spare_bytes, kept->stored.id);
}

loaded_game recent_take(recent_games *recent, const char *id)
{
    const size_t place = recent ? map_get(&recent->places, id) : HUNCH_NONE;
    if (place == HUNCH_NONE)
        return (loaded_game){0};
    map_remove(&recent->places, id);
    forget_spare_bytes(recent, &recent->games[place]);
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
    if (!recent)
        return;
    while (drop_stalest(recent))
        continue;
    map_free(&recent->places);
    map_free(&recent->spare_bytes);
    free(recent);
}

/* Counts a game's spare bytes, and frees the stalest games' for as long as they are too many. */
static void count_spare_bytes(recent_games *recent, const loaded_game *kept)
{
    const size_t bytes = game_spare_bytes(kept->played);
    if (bytes > 0 && map_set(&recent->spare_bytes, kept->stored.id, bytes))
        recent->all_spare_bytes += bytes;
    else
        game_shrink(kept->played);
    const char *id;
    while (recent->all_spare_bytes > MOST_SPARE_BYTES &&
           map_next(&recent->spare_bytes, NULL, &id, &(size_t){0})) {
        const loaded_game *stalest = &recent->games[map_get(&recent->places, id)];
        forget_spare_bytes(recent, stalest);
        game_shrink(stalest->played);
    }
}

void recent_keep(recent_games *recent, const loaded_game *kept)
{
    if (!recent) {
        game_free(kept->played);
        return;
    }
    /* Another request may have read the same game while this copy was on another thread. */
    game_free(recent_take(recent, kept->stored.id).played);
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
    count_spare_bytes(recent, kept);
}
