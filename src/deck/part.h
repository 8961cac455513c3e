/* Some of a deck: what a topic takes, or what a children's game may show. */
#ifndef DECK_PART_H
#define DECK_PART_H

#include "deck/deck.h"

/* The things and questions that are left out. Start from {0}, which leaves out nothing. */
typedef struct deck_filter {
    bool *things, *questions;
} deck_filter;

/* Makes a filter for the deck as it is now, with nothing left out yet. Free it after a failure too.
 */
hunch_status filter_begin(deck_filter *out, const hunch_deck *deck, hunch_error *error);
void filter_free(deck_filter *filter);

/* The same, with all that is for grown-ups left out. */
hunch_status filter_for_children(deck_filter *out, const hunch_deck *deck, hunch_error *error);

static inline bool filter_hides_thing(const deck_filter *filter, size_t thing)
{
    return filter && filter->things && filter->things[thing];
}

/* Whether a thing, or one that it is a kind of, is marked for grown-ups. */
bool deck_is_grown_up(const hunch_deck *deck, size_t thing);

/* Fills an empty deck with all that the filter leaves in. A thing whose kind is left out becomes a
 * kind of the nearest one that is not. */
hunch_status deck_fill_part(hunch_deck *part, const hunch_deck *deck, const deck_filter *filter,
                            hunch_error *error);

/* The same into a new deck, which the caller frees. */
hunch_status deck_new_part(hunch_deck **out, const hunch_deck *deck, const deck_filter *filter,
                           hunch_error *error);

/* Gives a deck what another has beside its things, questions and cells: its settings, and what
 * belongs to each of the questions that they share by key. */
hunch_status deck_take_details(hunch_deck *deck, const hunch_deck *from, hunch_error *error);

#endif
