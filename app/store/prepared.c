#include "store/prepared.h"

#include "base/bytes.h"
#include "guess/prepared.h"
#include "store/built_in.h"
#include "store/sql/sql.h"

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
    *size = bytes_take_number(&width, SIZE_WIDTH);
    *at = part + *size;
    return part;
}

static hunch_status load_embedded(hunch_guesser *guesser, const char *parts, size_t total,
                                  hunch_error *error)
{
    const char *at = parts;
    for (size_t part = 0, size; at < parts + total; part++) {
        const char *bytes = take_part(&size, &at);
        TRY(prepared_read_part(guesser, part, bytes, size, error));
    }
    return HUNCH_OK;
}

static hunch_status load_stored(hunch_guesser *guesser, sql *db, int64_t deck, int64_t stamp,
                                hunch_error *error)
{
    for (size_t part = 0, size; part < prepared_part_count(guesser); part++) {
        sql_rows *rows =
            sql_query(db, "SELECT bytes FROM prepared WHERE deck = ?1 AND part = ?2 AND stamp = ?3",
                      VALUES(NUMBER(deck), NUMBER(part), NUMBER(stamp)));
        if (!sql_next(db, rows))
            return part == 0 ? HUNCH_NOT_FOUND : HUNCH_INVALID;
        const void *bytes = sql_blob(rows, 0, &size);
        TRY(prepared_read_part(guesser, part, bytes, size, error));
    }
    return HUNCH_OK;
}

hunch_status prepared_load(hunch_guesser *guesser, store *db, int64_t deck, hunch_error *error)
{
    sql_rows *rows = sql_query(db, "SELECT built_in, base_revision FROM deck WHERE id = ?1",
                               VALUES(NUMBER(deck)));
    if (!sql_next(db, rows))
        return HUNCH_NOT_FOUND;
    size_t size;
    const char *embedded = built_in_prepared(&size, sql_text(rows, 0));
    return embedded ? load_embedded(guesser, embedded, size, error)
                    : load_stored(guesser, db, deck, sql_number(rows, 1), error);
}

void prepared_collect(unsaved_parts *out, const hunch_guesser *guesser, store *db, int64_t deck)
{
    out->deck = deck;
    out->stamp =
        sql_scalar(db, "SELECT base_revision FROM deck WHERE id = ?1", VALUES(NUMBER(deck)));
    buffer *bytes = &out->bytes;
    for (size_t part = 0; part < prepared_part_count(guesser); part++) {
        const size_t start = bytes->size;
        bytes_add_number(bytes, 0, SIZE_WIDTH);
        prepared_write_part(bytes, guesser, part);
        if (!bytes->failed)
            bytes_put(bytes->bytes + start, bytes->size - start - SIZE_WIDTH, SIZE_WIDTH);
    }
}

static void write_parts(sql *db, const unsaved_parts *unsaved)
{
    /* Another process may have changed or removed the deck since it was read. */
    if (!sql_scalar(db, "SELECT 1 FROM deck WHERE id = ?1 AND base_revision = ?2",
                    VALUES(NUMBER(unsaved->deck), NUMBER(unsaved->stamp))))
        return;
    sql_run(db, "DELETE FROM prepared WHERE deck = ?1", VALUES(NUMBER(unsaved->deck)));
    const char *at = unsaved->bytes.bytes, *end = at + unsaved->bytes.size;
    for (size_t part = 0, size; at < end; part++) {
        const char *bytes = take_part(&size, &at);
        sql_run(
            db, "INSERT INTO prepared (deck, part, stamp, bytes) VALUES (?1, ?2, ?3, ?4)",
            VALUES(NUMBER(unsaved->deck), NUMBER(part), NUMBER(unsaved->stamp), BLOB(bytes, size)));
    }
}

void prepared_save(unsaved_parts *unsaved, store *db)
{
    if (unsaved->bytes.size > 0 && !unsaved->bytes.failed &&
        sql_check_writable(db, NULL) == HUNCH_OK) {
        store_begin(db, STORE_WRITE);
        write_parts(db, unsaved);
        (void)store_end(db, HUNCH_OK, NULL);
    }
    buffer_free(&unsaved->bytes);
    *unsaved = (unsaved_parts){0};
}
