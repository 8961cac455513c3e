#include "core/pictures.h"

#include "format/photos.h"
#include "format/picture.h"
#include "store/pictures.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

hunch_status base64_add_bytes(buffer *out, const char *text, hunch_error *error)
{
    const char *start = picture_is_inline(text) ? strstr(text, ";base64,") : NULL;
    text = start ? start + strlen(";base64,") : text;
    size_t size = strlen(text);
    if (!buffer_reserve(out, size))
        return FAIL_MEMORY(error);
    if (sodium_base642bin((uint8_t *)out->bytes + out->size, size, text, size, "\r\n ", &size, NULL,
                          sodium_base64_VARIANT_ORIGINAL) != 0)
        return FAIL(error, HUNCH_INVALID, "a picture or file is not in base64");
    buffer_resize(out, out->size + size);
    return HUNCH_OK;
}

hunch_status picture_add_url(buffer *out, const void *bytes, size_t size, hunch_error *error)
{
    buffer clean = {0};
    const char *type;
    const hunch_status status = picture_clean(&clean, &type, bytes, size, error);
    const size_t room = sodium_base64_encoded_len(clean.size, sodium_base64_VARIANT_ORIGINAL);
    if (status == HUNCH_OK)
        buffer_format(out, "data:%s;base64,", type);
    if (status == HUNCH_OK && buffer_reserve(out, room)) {
        sodium_bin2base64(out->bytes + out->size, room, (uint8_t *)clean.bytes, clean.size,
                          sodium_base64_VARIANT_ORIGINAL);
        buffer_resize(out, out->size + room - 1);
    }
    buffer_free(&clean);
    TRY(status);
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status insert(char id[PICTURE_ID_SIZE], store *db, buffer *given, buffer *clean,
                           const char *url, hunch_error *error)
{
    const char *type;
    uint8_t hash[PICTURE_ID_SIZE / 2];
    TRY(base64_add_bytes(given, url, error));
    TRY(picture_clean(clean, &type, buffer_text(given), given->size, error));
    if (sodium_init() < 0)
        return FAIL(error, HUNCH_STORAGE, IN_ENGLISH("libsodium cannot start"));
    crypto_generichash(hash, sizeof hash, (uint8_t *)clean->bytes, clean->size, NULL, 0);
    sodium_bin2hex(id, PICTURE_ID_SIZE, hash, sizeof hash);
    picture_row_insert(db, id, &(picture_row){type, clean->bytes, clean->size});
    return HUNCH_OK;
}

hunch_status pictures_keep(char id[PICTURE_ID_SIZE], store *db, const char *picture,
                           hunch_error *error)
{
    if (!picture_is_inline(picture)) {
        const bool is_stored = *picture && picture_row_exists(db, picture);
        snprintf(id, PICTURE_ID_SIZE, "%s", is_stored ? picture : "");
        return HUNCH_OK;
    }
    buffer given = {0}, clean = {0};
    const hunch_status status = insert(id, db, &given, &clean, picture, error);
    buffer_free(&given);
    buffer_free(&clean);
    return status;
}

static hunch_status find(buffer *out, const char **type, store *db, const char *id,
                         hunch_error *error)
{
    picture_row found;
    if (!picture_row_find(&found, db, id))
        return FAIL(error, HUNCH_NOT_FOUND, "there is no such picture");
    *type = strcmp(found.type, "image/png") == 0 ? "image/png" : "image/jpeg";
    buffer_add(out, found.bytes, found.size);
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status picture_read(buffer *out, const char **type, core *app, const actor *who,
                          const char *id, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_PLAYER, error));
    store_begin(app->db, STORE_READ);
    return store_end(app->db, find(out, type, app->db, id, error), error);
}

hunch_status pictures_add_url(buffer *out, store *db, const char *id, hunch_error *error)
{
    buffer bytes = {0};
    const char *type;
    hunch_status status = find(&bytes, &type, db, id, error);
    if (status == HUNCH_OK)
        status = picture_add_url(out, bytes.bytes, bytes.size, error);
    buffer_free(&bytes);
    return status;
}
