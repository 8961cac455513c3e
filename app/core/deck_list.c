#include "core/deck_list.h"

#include "core/knowledge.h"
#include "store/decks.h"
#include "store/sql/sql.h"
#include "json/values.h"

typedef struct deck_size {
    int64_t things, questions;
} deck_size;

/* Positions have no gaps, so the last one gives the count without a walk through the rows. False if
 * players have taught the deck a thing or question. */
static bool count_base(deck_size *out, sql *db, const char *name)
{
    sql_rows *rows = sql_query(
        db,
        "SELECT (SELECT coalesce(max(position) + 1, 0) FROM base_thing WHERE base_thing.deck = "
        "deck.id),"
        " (SELECT coalesce(max(position) + 1, 0) FROM base_question WHERE base_question.deck = "
        "deck.id)"
        " FROM deck WHERE name = ?1"
        " AND NOT EXISTS (SELECT 1 FROM thing_sum t WHERE t.deck = deck.id AND taught > 0)"
        " AND NOT EXISTS (SELECT 1 FROM question_sum t WHERE t.deck = deck.id AND taught > 0)"
        " AND NOT EXISTS (SELECT 1 FROM base_thing t WHERE t.deck = deck.id AND taught = 1)"
        " AND NOT EXISTS (SELECT 1 FROM base_question t WHERE t.deck = deck.id AND taught = 1)",
        VALUES(TEXT(name)));
    if (!sql_next(db, rows))
        return false;
    *out = (deck_size){sql_number(rows, 0), sql_number(rows, 1)};
    return true;
}

static hunch_status measure(deck_size *out, sql *db, const char *name, hunch_error *error)
{
    if (count_base(out, db, name))
        return HUNCH_OK;
    /* A taught name may be one of the base's by another spelling, which only its names can tell. */
    knowledge known = {.form = KNOWLEDGE_CATALOGUE};
    const hunch_status status = knowledge_catch_up(db, name, &known, error);
    if (status == HUNCH_OK)
        *out = (deck_size){(int64_t)known.deck->thing_count, (int64_t)known.deck->question_count};
    knowledge_free(&known);
    return status;
}

static hunch_status add_sizes(json_t *decks, sql *db, hunch_error *error)
{
    size_t index;
    json_t *entry;
    json_array_foreach (decks, index, entry) {
        deck_size size;
        TRY(measure(&size, db, field_text(entry, "name"), error));
        TRY(pack_merge(entry, error, "{s:i, s:i}", "things", (int)size.things, "questions",
                       (int)size.questions));
    }
    return HUNCH_OK;
}

hunch_status store_describe_decks(json_t **out, store *db, bool with_hidden, hunch_error *error)
{
    json_t *decks;
    TRY(store_list_decks(&decks, db, with_hidden, error));
    store_begin(db, STORE_READ);
    return hand_over(out, decks, store_end(db, add_sizes(decks, db, error), error));
}
