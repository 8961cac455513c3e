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
    while (encoded.columns && encoded.count < deck->question_count && bytes < MOST_BYTES) {
        buffer column = {0};
        column_encode(&column, deck, encoded.count);
        if (column.failed) {
            buffer_free(&column);
            break;
        }
        bytes += column.size;
        encoded.columns[encoded.count++] = column;
    }
    return encoded;
}

void encoded_columns_free(encoded_columns *encoded)
{
    for (size_t i = 0; i < encoded->count; i++)
        buffer_free(&encoded->columns[i]);
    free(encoded->columns);
    *encoded = (encoded_columns){0};
}

hunch_status base_write_thing(store *db, int64_t id, const hunch_deck *deck, size_t i,
                              hunch_error *error)
{
    const deck_thing *thing = &deck->things[i];
    char picture[PICTURE_ID_SIZE];
    const hunch_status kept = pictures_keep(picture, db, thing->picture, error);
    TRY(ERROR_AT(kept, error, "%.80s", thing->name));
    base_insert_thing(db, id, i, thing, picture);
    return HUNCH_OK;
}

hunch_status base_write_question(store *db, int64_t id, const hunch_deck *deck, size_t i,
                                 hunch_error *error)
{
    buffer cells = {0};
    column_encode(&cells, deck, i);
    base_insert_question(db, id, i, &deck->questions[i], &cells);
    const hunch_status status = cells.failed ? FAIL_MEMORY(error) : HUNCH_OK;
    buffer_free(&cells);
    return status;
}

hunch_status base_write(store *db, const char *name, const hunch_deck *deck,
                        const encoded_columns *encoded, const char *fingerprint, hunch_error *error)
{
    const int64_t id = deck_row_put(db, name, deck, fingerprint);
    prepared_rows_remove(db, id);
    base_clear(db, id);
    for (size_t i = 0; i < deck->thing_count; i++)
        TRY(base_write_thing(db, id, deck, i, error));
    pictures_sweep(db);
    for (size_t i = 0; i < deck->question_count; i++) {
        if (encoded && i < encoded->count)
            base_insert_question(db, id, i, &deck->questions[i], &encoded->columns[i]);
        else
            TRY(base_write_question(db, id, deck, i, error));
    }
    return HUNCH_OK;
}
