#include "http/recent.h"

#include "base/map.h"

#include <stdlib.h>

enum { RECENT_REQUESTS = 1024, LARGEST_RECENT = 12 << 10 };

struct recent_games {
    served ring[RECENT_REQUESTS];
    size_t next;
    map places; /* in the ring, by id */
};

recent_games *recent_new(void)
{
    return calloc(1, sizeof(recent_games));
}

static served take_at(recent_games *recent, size_t place)
{
    const served taken = recent->ring[place];
    recent->ring[place] = (served){0};
    map_remove(&recent->places, taken.stored.id);
    return taken;
}

void recent_free(recent_games *recent)
{
    for (size_t place = 0; recent && place < RECENT_REQUESTS; place++)
        game_free(take_at(recent, place).played);
    free(recent);
}

served recent_take(recent_games *recent, const char *id)
{
    const size_t place = map_get(&recent->places, id);
    return place == HUNCH_NONE ? (served){0} : take_at(recent, place);
}

void recent_keep(recent_games *recent, const served *kept)
{
    game_free(take_at(recent, recent->next).played);
    if (kept->stored.size > LARGEST_RECENT ||
        !map_set(&recent->places, kept->stored.id, recent->next)) {
        game_free(kept->played);
        return;
    }
    game_set_aside(kept->played);
    recent->ring[recent->next] = *kept;
    recent->next = (recent->next + 1) % RECENT_REQUESTS;
}
