#include "core/deck_list.h"

#include "base/memory.h"
#include "core/deck_language.h"
#include "core/knowledge.h"
#include "store/base.h"
#include "json/values.h"

#include <stdlib.h>

/* The sizes that the store lacked. */
typedef struct new_sizes {
    struct new_size {
        int64_t deck, revision;
        deck_size size;
    } * each;
    size_t count, capacity;
} new_sizes;

static hunch_status measure(listed_deck *deck, store *db, hunch_error *error)
{
    if (base_measure_untaught(&deck->size, db, deck->id))
        return HUNCH_OK;
    /* A taught name may be one of the base's by another spelling, which only its names can tell. */
    knowledge known = {.form = KNOWLEDGE_CATALOGUE};
    const hunch_status status = knowledge_catch_up(db, deck->name, &known, error);
    if (status == HUNCH_OK)
        deck->size =
            (deck_size){(int64_t)known.deck->thing_count, (int64_t)known.deck->question_count};
    knowledge_free(&known);
    return status;
}

static hunch_status note_size(new_sizes *sizes, const listed_deck *deck, hunch_error *error)
{
    struct new_size *each =
        array_grow(sizes->each, &sizes->capacity, sizes->count + 1, sizeof *each);
    if (!each)
        return FAIL_MEMORY(error);
    sizes->each = each;
    each[sizes->count++] = (struct new_size){deck->id, deck->revision, deck->size};
    return HUNCH_OK;
}

/* A later list can measure them again, so this one neither waits nor fails for their sake. */
static void keep_sizes(store *db, const new_sizes *sizes)
{
    if (sizes->count == 0 || store_check_writable(db, NULL) != HUNCH_OK)
        return;
    store_begin_if_free(db);
    for (const struct new_size *each = sizes->each; each < sizes->each + sizes->count; each++)
        deck_size_keep(db, each->deck, each->revision, each->size);
    (void)store_end(db, HUNCH_OK, NULL);
}

static hunch_status add_decks(json_t *decks, new_sizes *sizes, store *db, bool with_hidden,
                              const char *language_tag, hunch_error *error)
{
    deck_cursor *rows = deck_rows_list(db, with_hidden);
    for (listed_deck deck; deck_rows_next(&deck, db, rows);) {
        if (!deck.has_size) {
            TRY(measure(&deck, db, error));
            TRY(note_size(sizes, &deck, error));
        }
        TRY(pack_append(decks, error, "{s:s, s:b, s:I, s:b, s:s*, s:i, s:i}", "name", deck.name,
                        "built_in", deck.is_built_in, "lessons", (json_int_t)deck.live_lessons,
                        "hidden", deck.is_hidden, "think_of", *deck.think_of ? deck.think_of : NULL,
                        "things", (int)deck.size.things, "questions", (int)deck.size.questions));
        deck_translation words;
        TRY(deck_find_translation(&words, deck.name, deck.language, deck.is_consensus, language_tag,
                                  error));
        TRY(deck_add_title(json_array_get(decks, json_array_size(decks) - 1), &words, error));
    }
    return HUNCH_OK;
}

hunch_status deck_list(json_t **out, core *app, const actor *who, const char *language_tag,
                       hunch_error *error)
{
    TRY(actor_require(who, ACTOR_PLAYER, error));
    json_t *decks;
    new_sizes sizes = {0};
    TRY(pack(&decks, error, "[]"));
    store_begin(app->db, STORE_READ);
    hunch_status status =
        add_decks(decks, &sizes, app->db, who->role == ACTOR_OWNER, language_tag, error);
    status = store_end(app->db, status, error);
    if (status == HUNCH_OK)
        keep_sizes(app->db, &sizes);
    free(sizes.each);
    return hand_over(out, decks, status);
}
