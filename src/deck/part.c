#include "deck/part.h"

#include "base/memory.h"
#include "deck/kinds.h"
#include "deck/phrasebook.h"
#include "deck/requirements.h"

#include <stdlib.h>
#include <string.h>

hunch_status filter_begin(deck_filter *out, const hunch_deck *deck, hunch_error *error)
{
    *out = (deck_filter){array_new(deck->thing_count, sizeof *out->things),
                         array_new(deck->question_count, sizeof *out->questions)};
    return out->things && out->questions ? HUNCH_OK : FAIL_MEMORY(error);
}

void filter_free(deck_filter *filter)
{
    free(filter->things);
    free(filter->questions);
    *filter = (deck_filter){0};
}

/* The depth is counted because lessons can close a circle of kinds. */
bool deck_is_grown_up(const hunch_deck *deck, size_t thing)
{
    for (size_t depth = 0; thing != HUNCH_NONE && depth <= DEEPEST_KIND; depth++) {
        if (deck->things[thing].is_grown_up)
            return true;
        thing = deck_kind_of(deck, thing);
    }
    return false;
}

hunch_status filter_for_children(deck_filter *out, const hunch_deck *deck, hunch_error *error)
{
    TRY(filter_begin(out, deck, error));
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        out->things[thing] = deck_is_grown_up(deck, thing);
    for (size_t question = 0; question < deck->question_count; question++)
        out->questions[question] = deck->questions[question].is_grown_up;
    return HUNCH_OK;
}

hunch_status deck_take_details(hunch_deck *deck, const hunch_deck *from, hunch_error *error)
{
    memcpy(deck->language, from->language, sizeof deck->language);
    deck->turns = from->turns;
    deck->is_consensus = from->is_consensus;
    TRY(deck_set_think_of(deck, from->think_of, error));
    TRY(deck_set_phrasebook(deck, from->phrasebook, error));
    for (size_t question = 0; question < deck->question_count; question++) {
        const deck_question *original =
            &from->questions[deck_question_by_key(from, deck->questions[question].key)];
        deck->questions[question].is_grown_up = original->is_grown_up;
        deck->questions[question].is_taught = original->is_taught;
        TRY(deck_set_made_from(deck, question, original->made_from, error));
        TRY(deck_set_subject(deck, question, original->subject, error));
        const char *cursor = original->requires;
        for (requirement each; deck_next_requirement(&each, &cursor, deck);)
            TRY(deck_add_requirement(deck, question, each, error));
    }
    return HUNCH_OK;
}

static const char *nearest_kind_left_in(const hunch_deck *deck, size_t thing,
                                        const deck_filter *filter)
{
    for (size_t depth = 0;
         depth < DEEPEST_KIND && (thing = deck_kind_of(deck, thing)) != HUNCH_NONE; depth++)
        if (!filter->things[thing])
            return deck->things[thing].key;
    return NULL;
}

hunch_status deck_fill_part(hunch_deck *part, const hunch_deck *deck, const deck_filter *filter,
                            hunch_error *error)
{
    for (size_t i = 0; i < deck->thing_count; i++) {
        deck_thing thing = deck->things[i];
        thing.kind_of = nearest_kind_left_in(deck, i, filter);
        if (!filter->things[i])
            TRY(deck_add_thing(part, &thing, error));
    }
    for (size_t question = 0; question < deck->question_count; question++) {
        if (filter->questions[question])
            continue;
        TRY(deck_add_question(part, deck->questions[question].key, deck->questions[question].text,
                              error));
        for (size_t thing = 0, kept = 0; thing < deck->thing_count; thing++)
            if (!filter->things[thing])
                TRY(deck_set_cell(part, kept++, part->question_count - 1,
                                  deck_cell(deck, thing, question), error));
    }
    return deck_take_details(part, deck, error);
}

hunch_status deck_new_part(hunch_deck **out, const hunch_deck *deck, const deck_filter *filter,
                           hunch_error *error)
{
    hunch_deck *part;
    TRY(hunch_deck_new(&part, error));
    const hunch_status status = deck_fill_part(part, deck, filter, error);
    if (status == HUNCH_OK)
        *out = part;
    else
        hunch_deck_free(part);
    return status;
}
