#include "core/import_photos.h"

#include "deck/edit.h"
#include "format/photos.h"
#include "json/values.h"

/* Finds the first thing of the photo's name that has none yet, or with `as_things` adds it. */
static hunch_status place_photo(size_t *out, hunch_deck *deck, const json_t *matched,
                                const char *file, bool as_things, hunch_error *error)
{
    buffer name = {0};
    hunch_status status;
    size_t number = 1;
    do
        status = photo_find_namesake(out, &name, deck, file, number++, error);
    while (status == HUNCH_OK && *out != HUNCH_NONE &&
           json_object_get(matched, deck->things[*out].key));
    if (status == HUNCH_OK && *out == HUNCH_NONE && as_things) {
        *out = deck->thing_count;
        status = hunch_deck_add_thing(deck, buffer_text(&name), error);
    }
    buffer_free(&name);
    return ERROR_AT(status, error, "%.80s", file);
}

static hunch_status match_photos(json_t *found, json_t *pictures, hunch_deck *deck,
                                 const json_t *photos, bool as_things, hunch_error *error)
{
    size_t index, thing;
    const json_t *photo;
    json_t *matched = json_object_get(found, "matched");
    json_array_foreach (photos, index, photo) {
        const char *file = field_text(photo, "file"), *picture = field_text(photo, "picture");
        if (!*file || (*picture && !picture_is_inline(picture)))
            return FAIL(
                error, HUNCH_INVALID,
                "each photo needs its \"file\" name, and its \"picture\" must be a data URL");
        TRY(place_photo(&thing, deck, matched, file, as_things, error));
        if (thing == HUNCH_NONE) {
            TRY(pack_append(json_object_get(found, "unmatched"), error, "s", file));
            continue;
        }
        TRY(pack_merge(matched, error, "{s:s}", deck->things[thing].key, file));
        TRY(pack_merge(json_object_get(found, "places"), error, "{s:i}", deck->things[thing].key,
                       (int)index));
        TRY(pack_merge(pictures, error, "{s:s}", deck->things[thing].key, picture));
    }
    return HUNCH_OK;
}

/* Pictures are set last, since matching goes by the names of the files that things ask for. */
static hunch_status set_pictures(json_t *found, const json_t *pictures, hunch_deck *deck,
                                 bool has_photos, hunch_error *error)
{
    for (size_t thing = 0; thing < deck->thing_count; thing++) {
        const deck_thing *own = &deck->things[thing];
        const json_t *picture = json_object_get(pictures, own->key);
        if (!picture && !picture_is_inline(own->picture) && (has_photos || *own->picture))
            TRY(pack_append(json_object_get(found, "without_photo"), error, "s", own->name));
        if (picture || (*own->picture && !picture_is_inline(own->picture)))
            TRY(deck_set_picture(deck, thing, field_text(pictures, own->key), error));
    }
    return HUNCH_OK;
}

hunch_status import_photos(json_t **out, importer *work, const json_t *photos, bool as_things,
                           hunch_error *error)
{
    enum { MOST_PHOTOS = 1000 };
    if (json_array_size(photos) > MOST_PHOTOS)
        return FAIL(error, HUNCH_TOO_LARGE, "add at most %d photos at a time", MOST_PHOTOS);
    json_t *found, *pictures = json_object();
    hunch_status status = pack(&found, error, "{s:{}, s:{}, s:[], s:[]}", "matched", "places",
                               "unmatched", "without_photo");
    if (status == HUNCH_OK) {
        status = match_photos(found, pictures, work->deck, photos, as_things, error);
        if (status == HUNCH_OK)
            status = set_pictures(found, pictures, work->deck, json_array_size(photos) > 0, error);
        status = hand_over(out, found, status);
    }
    json_decref(pictures);
    return status;
}
