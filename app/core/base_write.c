#include "core/base_write.h"

#include "base/memory.h"
#include "core/pictures.h"
#include "store/base.h"
#include "store/column.h"
#include "store/pictures.h"
#include "store/prepared.h"

#include <stdlib.h>

encoded_columns base_encode_columns(const hunch_deck *deck)
{
    enum { MOST_BYTES = 32 << 20 };
    encoded_columns encoded = {.columns = array_new(deck->question_count, sizeof(buffer))};
    size_t bytes = 0;
    cell *cells = array_new(deck->thing_count, sizeof *cells);
    while (cells && encoded.columns && encoded.count < deck->question_count && bytes < MOST_BYTES) {
        buffer column = {0};
        deck_get_column(cells, deck, encoded.count);
        column_encode(&column, cells, deck->thing_count);
        if (column.failed) {
            buffer_free(&column);
            break;
        }
        bytes += column.size;
        encoded.columns[encoded.count++] = column;
    }
    free(cells);
    return encoded;
}

void encoded_columns_free(encoded_columns *encoded)
{
    for (size_t i = 0; i < encoded->count; i++)
        buffer_free(&encoded->columns[i]);
    free(encoded->columns);
    *encoded = (encoded_columns){0};
}

hunch_status base_write_thing(store *db, int64_t id, base_place place, const deck_thing *thing,
                              hunch_error *error)
{
    char picture[PICTURE_ID_SIZE];
    const hunch_status kept = pictures_keep(picture, db, thing->picture, error);
    TRY(ERROR_AT(kept, error, "%.80s", thing->name));
    return base_insert_thing(db, id, place, thing, picture) ? HUNCH_OK : FAIL_MEMORY(error);
}

hunch_status base_write_question(store *db, int64_t id, size_t position,
                                 const deck_question *question, const cell *cells, size_t width,
                                 hunch_error *error)
{
    buffer column = {0};
    column_encode(&column, cells, width);
    base_insert_question(db, id, position, question, &column);
    const hunch_status status = column.failed ? FAIL_MEMORY(error) : HUNCH_OK;
    buffer_free(&column);
    return status;
}

static hunch_status write_questions(store *db, int64_t id, const hunch_deck *deck,
                                    const encoded_columns *encoded, hunch_error *error)
{
    size_t i = 0;
    for (; encoded && i < encoded->count; i++)
        base_insert_question(db, id, i, &deck->questions[i], &encoded->columns[i]);
    cell *cells = array_new(deck->thing_count, sizeof *cells);
    hunch_status status = cells ? HUNCH_OK : FAIL_MEMORY(error);
    for (; status == HUNCH_OK && i < deck->question_count; i++) {
        deck_get_column(cells, deck, i);
        status =
            base_write_question(db, id, i, &deck->questions[i], cells, deck->thing_count, error);
    }
    free(cells);
    return status;
}

hunch_status base_write(store *db, const char *name, const hunch_deck *deck,
                        const encoded_columns *encoded, const char *fingerprint, hunch_error *error)
{
    const int64_t id = deck_row_put(db, name, deck, fingerprint);
    prepared_rows_remove(db, id);
    base_clear(db, id);
    base_set_width(db, id, deck->thing_count);
    base_set_phrasebook(db, id, deck->phrasebook);
    for (size_t i = 0; i < deck->thing_count; i++)
        TRY(base_write_thing(db, id, (base_place){(uint32_t)i}, &deck->things[i], error));
    pictures_sweep(db);
    return write_questions(db, id, deck, encoded, error);
}
