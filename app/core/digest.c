#include "core/digest.h"

#include "core/lesson_json.h"

#include <sodium.h>
#include <string.h>

enum { A_THING = HUNCH_YES + 1, LENGTH_BYTES = 2 };

const char *digest_key(key_room *room, const char *key)
{
    enum { LONGEST_KEY = 1000 };
    if (strlen(key) <= LONGEST_KEY)
        return key;
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)key, strlen(key));
    room->hash[0] = '#';
    sodium_bin2hex(room->hash + 1, sizeof room->hash - 1, hash, sizeof hash);
    return room->hash;
}

static void add_entry(buffer *out, unsigned kind, const char *key)
{
    key_room room;
    key = digest_key(&room, key);
    bytes_add_number(out, kind, 1);
    bytes_add_number(out, strlen(key), LENGTH_BYTES);
    buffer_add_text(out, key);
}

void digest_write(buffer *out, const game_lesson *said)
{
    for (size_t i = 0; i < said->thing_count; i++) {
        const lesson_thing *thing = &said->things[i];
        add_entry(out, A_THING, thing->key);
        for (size_t j = 0; j < thing->answer_count; j++)
            add_entry(out, thing->answers[j].answer, thing->answers[j].key);
    }
}

/* A digest that an upgrade has left to be made is made in `scratch`. */
static hunch_status digest_open(byte_reader *out, buffer *scratch, store *db, const digest_row *row,
                                hunch_error *error)
{
    parsed_lesson parsed;
    *out = (byte_reader){row->bytes, row->size};
    if (!row->undigested)
        return HUNCH_OK;
    TRY(lesson_read(&parsed, db, row->undigested, error));
    buffer_resize(scratch, 0);
    digest_write(scratch, &parsed.said);
    lesson_free(&parsed);
    *out = (byte_reader){(const uint8_t *)scratch->bytes, scratch->size};
    return scratch->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status digests_visit(store *db, int64_t deck, int64_t since, digest_visitor *visit,
                           void *context, hunch_error *error)
{
    buffer scratch = {0};
    hunch_status status = HUNCH_OK;
    digest_cursor *rows = digest_rows_scan(db, deck, since);
    for (digest_row row; status == HUNCH_OK && digest_rows_next(&row, db, rows);) {
        byte_reader digest;
        status = digest_open(&digest, &scratch, db, &row, error);
        if (status == HUNCH_OK && !visit(&row, digest, db, context))
            status = FAIL_MEMORY(error);
    }
    buffer_free(&scratch);
    return status;
}

bool digest_next(digest_entry *out, byte_reader *in, store *db)
{
    if (in->left == 0)
        return false;
    const uint32_t kind = bytes_take_below(in, 1, A_THING + 1);
    out->is_thing = kind == A_THING;
    out->answer = out->is_thing ? HUNCH_UNKNOWN : (hunch_answer)kind;
    out->key_size = (size_t)bytes_take_number(in, LENGTH_BYTES);
    out->key = (const char *)bytes_take(in, out->key_size);
    if (in->failed)
        store_damaged(db, "a lesson's digest cannot be read");
    return !in->failed;
}

hunch_status digests_complete(store *db, hunch_error *error)
{
    digest_row row;
    store_begin(db, STORE_READ);
    const bool lacks_any = digest_row_find_unmade(&row, db);
    TRY(store_end(db, HUNCH_OK, error));
    if (!lacks_any)
        return HUNCH_OK;
    buffer made = {0};
    hunch_status status = HUNCH_OK;
    store_begin(db, STORE_WRITE);
    for (byte_reader bytes; status == HUNCH_OK && digest_row_find_unmade(&row, db);)
        if ((status = digest_open(&bytes, &made, db, &row, error)) == HUNCH_OK)
            digest_row_fill(db, row.lesson, &made);
    buffer_free(&made);
    return store_end(db, status, error);
}
