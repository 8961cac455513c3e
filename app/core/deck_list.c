#include "core/deck_list.h"

#include "core/knowledge.h"
#include "store/base.h"
#include "json/values.h"

static hunch_status measure(base_size *out, store *db, const listed_deck *deck, hunch_error *error)
{
    if (base_measure_untaught(out, db, deck->id))
        return HUNCH_OK;
    /* A taught name may be one of the base's by another spelling, which only its names can tell. */
    knowledge known = {.form = KNOWLEDGE_CATALOGUE};
    const hunch_status status = knowledge_catch_up(db, deck->name, &known, error);
    if (status == HUNCH_OK)
        *out = (base_size){(int64_t)known.deck->thing_count, (int64_t)known.deck->question_count};
    knowledge_free(&known);
    return status;
}

static hunch_status add_decks(json_t *decks, store *db, bool with_hidden, hunch_error *error)
{
    deck_cursor *rows = deck_rows_list(db, with_hidden);
    for (listed_deck deck; deck_rows_next(&deck, db, rows);) {
        base_size size;
        TRY(measure(&size, db, &deck, error));
        TRY(pack_append(decks, error, "{s:s, s:b, s:I, s:b, s:s*, s:i, s:i}", "name", deck.name,
                        "built_in", deck.is_built_in, "lessons", (json_int_t)deck.live_lessons,
                        "hidden", deck.is_hidden, "think_of", *deck.think_of ? deck.think_of : NULL,
                        "things", (int)size.things, "questions", (int)size.questions));
    }
    return HUNCH_OK;
}

hunch_status deck_list(json_t **out, core *app, const actor *who, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_PLAYER, error));
    json_t *decks;
    TRY(pack(&decks, error, "[]"));
    store_begin(app->db, STORE_READ);
    const hunch_status status = add_decks(decks, app->db, who->role == ACTOR_OWNER, error);
    return hand_over(out, decks, store_end(app->db, status, error));
}
