#include "core/prepared.h"

#include "base/bytes.h"
#include "guess/prepared.h"
#include "store/built_in.h"
#include "store/decks.h"
#include "store/prepared.h"

enum { SIZE_WIDTH = 4, FEWEST_CELLS = 200000 };

bool prepared_is_worth_keeping(const hunch_deck *base)
{
    return base->thing_count * base->question_count >= FEWEST_CELLS;
}

/* Gives the part at `*at`, and moves on to the next. */
static const char *take_part(size_t *size, const char **at)
{
    const char *part = *at + SIZE_WIDTH;
    byte_reader width = {.next = (const uint8_t *)*at, .left = SIZE_WIDTH};
    *size = (size_t)bytes_take_number(&width, SIZE_WIDTH);
    *at = part + *size;
    return part;
}

static hunch_status load_embedded(hunch_guesser *guesser, const char *parts, size_t total,
                                  hunch_error *error)
{
    /* A module gets these from its host, and so they may be cut short. */
    byte_reader in = {.next = (const uint8_t *)parts, .left = total};
    for (size_t part = 0; part < prepared_part_count(guesser); part++) {
        const size_t size = (size_t)bytes_take_number(&in, SIZE_WIDTH);
        const uint8_t *bytes = bytes_take(&in, size);
        if (in.failed)
            return HUNCH_INVALID;
        TRY(prepared_read_part(guesser, part, bytes, size, error));
    }
    return HUNCH_OK;
}

static hunch_status load_stored(hunch_guesser *guesser, store *db, int64_t deck, int64_t stamp,
                                hunch_error *error)
{
    for (size_t part = 0, size; part < prepared_part_count(guesser); part++) {
        const void *bytes;
        if (!prepared_row_find(&bytes, &size, db, deck, part, stamp))
            return part == 0 ? HUNCH_NOT_FOUND : HUNCH_INVALID;
        TRY(prepared_read_part(guesser, part, bytes, size, error));
    }
    return HUNCH_OK;
}

hunch_status prepared_load(hunch_guesser *guesser, store *db, int64_t deck, hunch_error *error)
{
    deck_details stored;
    if (!deck_row_details(&stored, db, deck))
        return HUNCH_NOT_FOUND;
    size_t size;
    const char *embedded = stored.fingerprint ? built_in_prepared(&size, stored.fingerprint) : NULL;
    return embedded ? load_embedded(guesser, embedded, size, error)
                    : load_stored(guesser, db, deck, stored.base_revision, error);
}

/* 0 if the deck is gone. */
static int64_t base_revision_of(store *db, int64_t deck)
{
    deck_details stored;
    return deck_row_details(&stored, db, deck) ? stored.base_revision : 0;
}

void prepared_collect(unsaved_parts *out, const hunch_guesser *guesser, store *db, int64_t deck)
{
    out->deck = deck;
    out->stamp = base_revision_of(db, deck);
    buffer *bytes = &out->bytes;
    for (size_t part = 0; part < prepared_part_count(guesser); part++) {
        const size_t start = bytes->size;
        bytes_add_number(bytes, 0, SIZE_WIDTH);
        prepared_write_part(bytes, guesser, part);
        if (!bytes->failed)
            bytes_put(bytes->bytes + start, bytes->size - start - SIZE_WIDTH, SIZE_WIDTH);
    }
}

static void write_parts(store *db, const unsaved_parts *unsaved)
{
    /* Another process may have changed or removed the deck since it was read. */
    if (base_revision_of(db, unsaved->deck) != unsaved->stamp)
        return;
    prepared_rows_remove(db, unsaved->deck);
    const char *at = unsaved->bytes.bytes, *end = at + unsaved->bytes.size;
    for (size_t part = 0, size; at < end; part++) {
        const char *bytes = take_part(&size, &at);
        prepared_row_insert(db, unsaved->deck, part, unsaved->stamp, bytes, size);
    }
}

void prepared_save(unsaved_parts *unsaved, store *db)
{
    if (unsaved->bytes.size > 0 && !unsaved->bytes.failed &&
        store_check_writable(db, NULL) == HUNCH_OK) {
        store_begin(db, STORE_WRITE);
        write_parts(db, unsaved);
        (void)store_end(db, HUNCH_OK, NULL);
    }
    buffer_free(&unsaved->bytes);
    *unsaved = (unsaved_parts){0};
}
