/* What the public API tells of a thing or a cell, beyond names. */
#include "base/english.h"
#include "deck/kinds.h"

hunch_cell hunch_deck_cell(const hunch_deck *deck, size_t thing, size_t question)
{
    const cell counted = thing < deck->thing_count && question < deck->question_count
                             ? deck_cell(deck, thing, question)
                             : (cell){0};
    return (hunch_cell){cell_answer(counted), (double)counted.yes / CELL_YES, counted.answers};
}

hunch_status hunch_deck_set_kind(hunch_deck *deck, size_t thing, size_t kind, hunch_error *error)
{
    if (thing >= deck->thing_count || (kind >= deck->thing_count && kind != HUNCH_NONE))
        return FAIL(error, HUNCH_INVALID, IN_ENGLISH("the deck has no thing %zu"),
                    thing >= deck->thing_count ? thing : kind);
    TRY(deck_set_kind(deck, thing, kind, error));
    deck_claim(deck, thing, HUNCH_NONE);
    deck_claim(deck, kind, HUNCH_NONE);
    return HUNCH_OK;
}

size_t hunch_deck_thing_kind(const hunch_deck *deck, size_t thing)
{
    return thing < deck->thing_count ? deck_kind_of(deck, thing) : HUNCH_NONE;
}

const char *hunch_deck_thing_article(const hunch_deck *deck, size_t thing)
{
    if (thing >= deck->thing_count)
        return NULL;
    const deck_thing *own = &deck->things[thing];
    return own->article                          ? own->article
           : language_is_english(deck->language) ? english_article(own->name)
                                                 : "";
}

const char *hunch_deck_thing_emoji(const hunch_deck *deck, size_t thing)
{
    return thing < deck->thing_count ? deck->things[thing].emoji : NULL;
}

const char *hunch_deck_thing_description(const hunch_deck *deck, size_t thing)
{
    return thing < deck->thing_count ? deck->things[thing].description : NULL;
}
