#include "store/transfer.h"

#include "deck/edit.h"
#include "format/csv.h"
#include "format/deck_json.h"
#include "format/photos.h"
#include "store/decks.h"
#include "store/json.h"
#include "store/knowledge.h"
#include "store/lessons.h"
#include "store/pictures.h"
#include "store/sql.h"

static hunch_status add_photo_as_thing(size_t *out, hunch_deck *deck, const char *file,
                                       hunch_error *error)
{
    buffer name = {0};
    photo_add_name(&name, file);
    *out = deck->thing_count;
    const hunch_status status =
        name.failed ? FAIL_MEMORY(error) : hunch_deck_add_thing(deck, buffer_text(&name), error);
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
        TRY(photo_find_thing(&thing, deck, file, error));
        if (thing == HUNCH_NONE && as_things)
            TRY(add_photo_as_thing(&thing, deck, file, error));
        if (thing == HUNCH_NONE || json_object_get(matched, deck->things[thing].key)) {
            TRY(pack_append(json_object_get(found, "unmatched"), error, "s", file));
            continue;
        }
        TRY(pack_merge(matched, error, "{s:s}", deck->things[thing].key, file));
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
    hunch_status status =
        pack(&found, error, "{s:{}, s:[], s:[]}", "matched", "unmatched", "without_photo");
    if (status == HUNCH_OK) {
        status = match_photos(found, pictures, work->deck, photos, as_things, error);
        if (status == HUNCH_OK)
            status = set_pictures(found, pictures, work->deck, json_array_size(photos) > 0, error);
        status = hand_over(out, found, status);
    }
    json_decref(pictures);
    return status;
}

static hunch_status put_import(sql *db, const char *name, const importer *work, bool replace,
                               hunch_error *error)
{
    size_t index;
    const json_t *each;
    TRY(decks_put(db, name, work->deck, replace, error));
    json_array_foreach (work->lessons, index, each) {
        const hunch_status status = lessons_restore(db, name, each, error);
        TRY(ERROR_AT(status, error, "lesson %zu", index + 1));
    }
    return HUNCH_OK;
}

hunch_status store_put_import(store *db, const char *name, const importer *work, bool replace,
                              hunch_error *error)
{
    sql_begin(db, SQL_WRITE);
    return sql_end(db, put_import(db, name, work, replace, error), error);
}

static hunch_status inline_pictures(hunch_deck *deck, sql *db, hunch_error *error)
{
    for (size_t thing = 0; thing < deck->thing_count; thing++) {
        if (!*deck->things[thing].picture)
            continue;
        buffer url = {0};
        hunch_status status = pictures_add_url(&url, db, deck->things[thing].picture, error);
        if (status == HUNCH_OK)
            status = deck_set_picture(deck, thing, url.bytes, error);
        buffer_free(&url);
        TRY(status);
    }
    return HUNCH_OK;
}

static hunch_status export_deck(json_t **out, sql *db, knowledge *known, const char *name,
                                hunch_error *error)
{
    TRY(knowledge_catch_up(db, name, known, error));
    TRY(inline_pictures(known->deck, db, error));
    *out = deck_to_json(known->deck);
    TRY(pack_merge(*out, error, "{s:[]}", "lessons"));
    return lessons_list(json_object_get(*out, "lessons"), db, known->deck_id, error);
}

static hunch_status add_json(buffer *out, store *db, const char *name, hunch_error *error)
{
    knowledge known = {.form = KNOWLEDGE_BASE};
    json_t *made = NULL;
    sql_begin(db, SQL_READ);
    const hunch_status status = sql_end(db, export_deck(&made, db, &known, name, error), error);
    knowledge_free(&known);
    if (status == HUNCH_OK)
        json_add_text(out, made, JSON_TEXT_SPACED);
    buffer_add_char(out, '\n');
    json_decref(made);
    return status;
}

static hunch_status add_table(buffer *out, store *db, const char *name, hunch_error *error)
{
    hunch_deck *deck;
    TRY(store_load_deck(&deck, db, name, KNOWLEDGE_POOLED, error));
    csv_add_deck(out, deck);
    hunch_deck_free(deck);
    return HUNCH_OK;
}

hunch_status store_export_deck(buffer *out, store *db, const char *name, bool as_json,
                               hunch_error *error)
{
    TRY(as_json ? add_json(out, db, name, error) : add_table(out, db, name, error));
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}
