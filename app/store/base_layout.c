#include "store/base_layout.h"

#include "base/shared.h"

bool base_places_add(base_places *places, base_place place)
{
    const bool is_full = places->count == shared_size(places->each) / sizeof place;
    base_place *each =
        shared_own(places->each, is_full ? 2 * places->count + 1 : places->count, sizeof place);
    if (!each)
        return false;
    places->each = each;
    each[places->count++] = place;
    return true;
}

base_layout base_layout_share(const base_layout *layout)
{
    shared_keep(layout->things.each);
    shared_keep(layout->questions.each);
    return *layout;
}

void base_layout_free(base_layout *layout)
{
    shared_release(layout->things.each);
    shared_release(layout->questions.each);
    *layout = (base_layout){0};
}

bool base_layout_gather(cell *cells, size_t length, const base_layout *layout)
{
    const size_t things = layout->things.count;
    if (length == things && layout->width == things)
        return true;
    /* Positions rise, so no cell is overwritten before it has been moved. */
    for (size_t thing = 0; thing < things; thing++) {
        const base_place *place = &layout->things.each[thing];
        if (place->position >= length && !place->is_late)
            return false;
        cells[thing] = place->position < length ? cells[place->position] : place->usual;
    }
    for (size_t rest = things; rest < length; rest++)
        cells[rest] = (cell){0, 0};
    return true;
}
