#include "core/handout.h"

#include "core/knowledge.h"
#include "core/lessons.h"
#include "deck/edit.h"
#include "deck/kinds.h"
#include "deck/part.h"

/* Children do not see what a player typed until the owner has approved it, and that must hold where
 * the deck is going too. */
static hunch_status adopt_taught(hunch_deck *deck, const typed_keys *approved, hunch_error *error)
{
    for (size_t i = 0; i < deck->thing_count; i++) {
        deck_thing *each = &deck->things[i];
        if (!each->is_taught)
            continue;
        each->is_grown_up |= !map_has(&approved->things, each->key);
        TRY(deck_adopt_thing(deck, i, error));
    }
    for (size_t i = 0; i < deck->question_count; i++) {
        deck_question *each = &deck->questions[i];
        each->is_grown_up |= each->is_taught && !map_has(&approved->questions, each->key);
        each->is_taught = false;
    }
    return HUNCH_OK;
}

/* Lessons can close a circle of kinds, which an import refuses. The latest things give way. */
static hunch_status untangle_kinds(hunch_deck *deck, hunch_error *error)
{
    for (size_t thing = deck->thing_count; thing-- > 0;) {
        const hunch_status status = deck_set_kind(deck, thing, deck_kind_of(deck, thing), error);
        TRY(status == HUNCH_OK || status == HUNCH_NO_MEMORY
                ? status
                : deck_set_kind(deck, thing, HUNCH_NONE, error));
    }
    return HUNCH_OK;
}

hunch_status handout_load(hunch_deck **out, store *db, const char *name, hunch_error *error)
{
    hunch_deck *deck;
    typed_keys approved = {0};
    TRY(knowledge_load_deck(&deck, db, name, KNOWLEDGE_KEPT_CLEAR, error));
    hunch_status status = lessons_list_approved(&approved, db, name, OWNER_PLAYER, error);
    if (status == HUNCH_OK)
        status = adopt_taught(deck, &approved, error);
    if (status == HUNCH_OK)
        status = untangle_kinds(deck, error);
    typed_keys_free(&approved);
    if (status == HUNCH_OK)
        *out = deck;
    else
        hunch_deck_free(deck);
    return status;
}

/* An edit writes taught entries into the base, where they still last only as their lessons do. */
hunch_status handout_load_base(hunch_deck **out, store *db, const char *name, hunch_error *error)
{
    hunch_deck *base;
    deck_filter taught;
    TRY(knowledge_load_deck(&base, db, name, KNOWLEDGE_BASE, error));
    hunch_status status = filter_begin(&taught, base, error);
    if (status == HUNCH_OK) {
        for (size_t i = 0; i < base->thing_count; i++)
            taught.things[i] = base->things[i].is_taught;
        for (size_t i = 0; i < base->question_count; i++)
            taught.questions[i] = base->questions[i].is_taught;
        status = deck_new_part(out, base, &taught, error);
    }
    filter_free(&taught);
    hunch_deck_free(base);
    return status;
}
